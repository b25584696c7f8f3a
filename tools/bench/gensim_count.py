"""Count the TF and DF of a dump's words with gensim: a peer of `lexmill count`.

Usage: python gensim_count.py DUMP.xml.bz2 PROCESSES
"""

import sys
from collections import Counter

from gensim.corpora import WikiCorpus


def main(dump: str, processes: int) -> None:
    """Read the dump once and print the totals."""
    # Without a dictionary, gensim would read the whole dump an extra time to build one.
    wiki = WikiCorpus(dump, processes=processes, dictionary={}, article_min_tokens=0)
    tf: Counter[str] = Counter()
    df: Counter[str] = Counter()
    for words in wiki.get_texts():
        tf.update(words)
        df.update(set(words))
    print(f"{tf.total()} words, {len(df)} types")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
