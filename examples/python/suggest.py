"""Find the complex words of a sentence, and rank substitutes for each.

lexmill looks the words up, and ONNX Runtime runs the models:

    lexmill export cwi --bundle bundle --out cwi.onnx
    lexmill export ranker --bundle bundle --out ranker.onnx
    python suggest.py bundle cwi.onnx ranker.onnx "The physician will commence."
"""

import json
import subprocess
import sys
from typing import Any

from onnxruntime import InferenceSession


def features(bundle: str, model: InferenceSession, text: str) -> list[dict[str, Any]]:
    """Return a model's inputs for each word of a text, less names and numbers."""
    about = model.get_modelmeta().custom_metadata_map
    command = ["lexmill", "features", "--bundle", bundle, "--model", about["model"]]
    output = subprocess.check_output(command, input=text.encode())
    words = [json.loads(line) for line in output.splitlines()]
    if any(word["model_sha256"] != about["model_sha256"] for word in words):
        sys.exit(f"{bundle} has another {about['model']} model; export it again")
    return words


def substitutes(ranker: InferenceSession, word: dict[str, Any]) -> list[str]:
    """Return a word's candidates, best first."""
    candidates = word.get("candidates", [])
    if not candidates:
        return []
    (scores,) = ranker.run(["score_generated"], word["inputs"])
    return [candidates[i] for i in (-scores).argsort(kind="stable")]


def main(bundle: str, cwi_file: str, ranker_file: str, text: str) -> None:
    """Print each complex word, its score, and its three best substitutes."""
    cwi, ranker = InferenceSession(cwi_file), InferenceSession(ranker_file)
    words, lists = features(bundle, cwi, text), features(bundle, ranker, text)
    for word, candidates in zip(words, lists, strict=True):
        score, is_complex = cwi.run(["score", "complex_g"], word["inputs"])
        if is_complex[0]:
            best = substitutes(ranker, candidates)[:3]
            print(word["word"], f"{score[0]:.3f}", *best, sep="\t")


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    main(*sys.argv[1:])
