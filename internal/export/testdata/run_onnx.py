"""Check an ONNX file, and write its outputs for each line of inputs.

The first line written is the file's metadata.
"""

import json
import sys

import onnx
import onnxruntime

onnx.checker.check_model(sys.argv[1], full_check=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
session = onnxruntime.InferenceSession(sys.argv[1], options)
print(json.dumps(session.get_modelmeta().custom_metadata_map))
names = [output.name for output in session.get_outputs()]
for line in sys.stdin.buffer:
    outputs = session.run(names, json.loads(line)["inputs"])
    print(json.dumps({name: x.tolist() for name, x in zip(names, outputs)}))
