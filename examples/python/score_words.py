"""Score words for complexity from two exported files, with no need of lexmill.

Export them once, and use them anywhere:

    lexmill export features --bundle bundle --out features.parquet
    lexmill export cwi --bundle bundle --out cwi.onnx
    python score_words.py features.parquet cwi.onnx water enormous Paris

Each word must be one token: "do" and "n't", not "don't".
"""

import json
import math
import sys
import unicodedata

import pyarrow.parquet
from onnxruntime import InferenceSession

PLAIN = str.maketrans("İ’‘ʼ´", "i''''") | {
    ligature: unicodedata.normalize("NFKC", chr(ligature))
    for ligature in range(0xFB00, 0xFB07)
}


def key_of(token: str) -> str:
    """Return the form under which lexmill lists a token."""
    plain = unicodedata.normalize("NFC", token).translate(PLAIN)
    return unicodedata.normalize("NFC", plain.lower())


def main(table_file: str, cwi_file: str, *words: str) -> None:
    """Print 1 (complex) or 0 for each word, and its score."""
    cwi = InferenceSession(cwi_file)
    about = cwi.get_modelmeta().custom_metadata_map
    origin = json.loads(pyarrow.parquet.read_metadata(table_file).metadata[b"lexmill"])
    if origin.get("model_sha256") != about["model_sha256"]:
        sys.exit(f"{table_file} does not hold the features of {cwi_file}")
    keys = [key_of(word) for word in words]
    table = pyarrow.parquet.read_table(table_file, filters=[("word", "in", keys)])
    known = {row["word"]: row for row in table.to_pylist()}

    rows, columns = [], json.loads(about["features"])
    for word, key in zip(words, keys, strict=True):
        row = known.get(key, {})
        if not row:
            print(f"not in the table, so taken to be rare: {word}", file=sys.stderr)
        if word != word.lower():
            row = row | {"name_share": row.get("name_share_if_capitalised", 0.5)}
        rows.append([row.get(column, math.nan) for column in columns])
    for label, score in zip(*cwi.run(["complex_g", "score"], {"features": rows})):
        print(f"{int(label)}\t{score:.6f}")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
