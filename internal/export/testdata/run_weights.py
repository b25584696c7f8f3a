"""Score records with a DSSM's safetensors, following only the file's metadata.

It takes a record's tokens and features, and hashes the trigrams itself. The first
line written is the metadata.
"""

import json
import sys

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

Array = NDArray[np.float64]

with safe_open(sys.argv[1], "numpy") as file:
    meta: dict[str, str] = file.metadata()
    names = file.keys()
    tensors: dict[str, Array] = {n: file.get_tensor(n).astype(float) for n in names}
window, buckets = int(meta["trigram.window"]), int(meta["trigram.buckets"])
word_length, context_length = (
    float(meta["trigram.word"]),
    float(meta["trigram.context"]),
)
relative = np.array(json.loads(meta["feature.relative"]))


def bucket(trigram: str) -> int:
    digest = 0x811C9DC5
    for byte in trigram.encode():
        digest = (digest ^ byte) * 0x01000193 % 2**32
    return digest % buckets


def project(tokens: list[str], length: float, blocks: Array) -> Array:
    """Return the product of the tokens' bag with each block."""
    wrapped = [meta["trigram.boundary"] + t + meta["trigram.boundary"] for t in tokens]
    found = [bucket(w[i : i + 3]) for w in wrapped for i in range(len(w) - 2)]
    rows, counts = np.unique(np.array(found, dtype=int), return_counts=True)
    bag = counts * length / max(float(np.linalg.norm(counts)), 1)
    return np.asarray(bag @ blocks[:, rows])


def tower(
    weight: Array, before: list[str], terms: list[list[str]], after: list[str], x: Array
) -> Array:
    """Return a vector of length 1 for each term."""
    trigrams, dense, bias, above = np.split(
        weight, np.cumsum([window * buckets, x.shape[1], 1])
    )
    blocks = trigrams.reshape(window, buckets, weight.shape[1])
    z = x @ dense + bias
    if window == 1:
        z += project(before + after, context_length, blocks)[0]
        z += [project(term, word_length, blocks)[0] for term in terms]
    elif window == 3:
        words = [[], [], *([t] for t in before), [], *([t] for t in after), [], []]
        s = np.array([project(word, context_length, blocks) for word in words])
        for i, term in enumerate(terms):
            s[2 + len(before)] = project(term, word_length, blocks)
            z[i] += np.tanh((s[:-2, 0] + s[1:-1, 1] + s[2:, 2]).max(axis=0)) @ above
    y = np.tanh(z)
    return np.asarray(y / np.linalg.norm(y, axis=1, keepdims=True))


print(json.dumps(meta))
for line in sys.stdin.buffer:
    record = json.loads(line)
    tokens, own = record["tokens"], np.array(record["inputs"]["word_features"])
    target, candidates = (
        tower(
            tensors[name],
            tokens["before"],
            terms,
            tokens["after"],
            (x - relative * own - tensors["feature.mean"]) * tensors["feature.scale"],
        )
        for name, terms, x in [
            ("target.weight", [tokens["word"]], own),
            ("substitute.weight", tokens["candidates"], record["inputs"]["features"]),
        ]
    )
    print(json.dumps({"score": (candidates @ target[0]).tolist()}))
