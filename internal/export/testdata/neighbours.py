"""Prints gensim's ten nearest neighbours of each word on standard input, as JSON."""

import json
import sys

import numpy as np
from gensim.models import KeyedVectors

binary = KeyedVectors.load_word2vec_format(sys.argv[1], binary=True)
text = KeyedVectors.load_word2vec_format(sys.argv[2])
if binary.index_to_key != text.index_to_key:
    sys.exit("the two files have different words")
if not np.array_equal(binary.vectors, text.vectors):
    sys.exit("the two files have different numbers")
found = [
    [{"Word": other, "Cosine": cosine} for other, cosine in binary.most_similar(word)]
    for word in json.load(sys.stdin)
]
json.dump({"Words": binary.index_to_key, "Nearest": found}, sys.stdout)
