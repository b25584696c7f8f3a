"""Set each learner against scikit-learn's, on the same folds and one thread.

A table has a row per instance: fold, training label, complex votes, total votes,
then the features. The exit status is 1 if a learner's G is more than 0.01 from
scikit-learn's, or if it takes more CPU time.

Each round takes a new seed, shuffles the rows and leaves out a few, the same for
both sides. That averages out the luck of a random learner, and that of a tie:
rounding chooses between two equally good splits, and every later tree follows.

The Go side is charged for its whole process, start-up and reading included;
scikit-learn only for fitting and predicting.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn import ensemble
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier
from threadpoolctl import threadpool_limits

Table = NDArray[np.float64]
Predictions = NDArray[np.bool_]

FOLD, LABEL, COMPLEX, TOTAL, FEATURES = range(5)
TOLERANCE = 0.01
# Rounds go on until the gap's standard error is small beside the tolerance.
MIN_ROUNDS, MAX_ROUNDS, WANTED_ERROR = 8, 5000, TOLERANCE / 4


def peers(seed: int) -> dict[str, Any]:
    """Return scikit-learn's classifiers, under the names that the driver knows."""

    def scaled(classifier: Any) -> Any:
        return make_pipeline(StandardScaler(), classifier)

    return {
        **{
            f"tree-{depth}": DecisionTreeClassifier(max_depth=depth, random_state=seed)
            for depth in range(1, 7)
        },
        "sgd-hinge": scaled(SGDClassifier(random_state=seed)),
        **{f"knn-{k}": scaled(KNeighborsClassifier(k)) for k in (3, 5, 10, 20)},
        "random-forest": ensemble.RandomForestClassifier(random_state=seed),
        "extra-trees": ensemble.ExtraTreesClassifier(random_state=seed),
        "adaboost": ensemble.AdaBoostClassifier(random_state=seed),
        "gradient-boosting": ensemble.GradientBoostingClassifier(random_state=seed),
        "linear-svm": scaled(LinearSVC(random_state=seed)),
        "logistic": scaled(LogisticRegression()),
    }


def read_table(path: Path) -> Table:
    """Read numbers parted by white space or commas, under an optional header."""
    lines = path.read_text(encoding="utf-8-sig").replace(",", " ").strip().splitlines()
    header = bool(lines) and lines[0][0].isalpha()
    table: Table = np.loadtxt(lines, skiprows=int(header), ndmin=2)
    if table.shape[1] <= FEATURES or not np.isfinite(table).all():
        raise ValueError("want fold, label, complex votes, total votes and features")
    if set(table[:, LABEL]) != {0, 1} or len(set(table[:, FOLD])) < 2:
        raise ValueError("want two or more folds, and labels of both 0 and 1")
    return table


def g_score(table: Table, predicted: Predictions) -> float:
    """Return the harmonic mean of accuracy and recall over the raw votes."""
    hard, total = table[:, COMPLEX], table[:, TOTAL]
    found = hard[predicted].sum()
    accuracy = (found + (total - hard)[~predicted].sum()) / total.sum()
    recall = found / hard.sum()
    return float(2 * accuracy * recall / (accuracy + recall))


def run_go(driver: Path, name: str, seed: int, table: Table) -> tuple[float, float]:
    """Return the Go learner's G and CPU seconds."""
    rows = np.delete(table, [COMPLEX, TOTAL], axis=1).astype("<f8")
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output(
        [str(driver), name, str(seed), str(table.shape[1] - FEATURES)],
        input=rows.tobytes(),
        env={**os.environ, "GOMAXPROCS": "1"},
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return g_score(table, np.frombuffer(output, dtype=np.bool_)), seconds


def run_peer(name: str, seed: int, table: Table) -> tuple[float, float]:
    """Return scikit-learn's G and CPU seconds."""
    classifier = peers(seed)[name]
    predicted, seconds = np.zeros(len(table), dtype=np.bool_), 0.0
    for fold in np.unique(table[:, FOLD]):
        held = table[:, FOLD] == fold
        x, y = table[~held, FEATURES:], table[~held, LABEL].astype(int)
        test = table[held, FEATURES:]
        start = time.process_time()
        predicted[held] = classifier.fit(x, y).predict(test)
        seconds += time.process_time() - start
    return g_score(table, predicted), seconds


@dataclass
class Result:
    """Means over the rounds."""

    rounds: int
    error: float  # the gap's standard error
    g: float
    seconds: float
    peer_g: float
    peer_seconds: float

    def faults(self) -> list[str]:
        checks = {
            "G differs": abs(self.g - self.peer_g) > TOLERANCE,
            "slower": self.seconds > self.peer_seconds,
        }
        return [fault for fault, found in checks.items() if found]


def compare(driver: Path, name: str, table: Table, args: argparse.Namespace) -> Result:
    """Run rounds until the gap in G is known well enough, or the budget is spent."""
    rounds, gaps, spent, error = [], [], 0.0, np.nan
    kept = round(args.keep * len(table))
    for seed in range(MAX_ROUNDS):
        shuffled = np.random.default_rng(seed).permutation(table)[:kept]
        g, seconds = run_go(driver, name, seed, shuffled)
        peer_g, peer_seconds = run_peer(name, seed, shuffled)
        rounds.append((g, seconds, peer_g, peer_seconds))
        gaps.append(g - peer_g)
        spent += seconds + peer_seconds
        if len(gaps) > 1:
            error = np.std(gaps, ddof=1) / np.sqrt(len(gaps))
        if spent > args.budget or (len(gaps) >= MIN_ROUNDS and error < WANTED_ERROR):
            break
    return Result(len(rounds), error, *np.mean(rounds, axis=0))


def report(driver: Path, table: Table, args: argparse.Namespace) -> bool:
    """Print a line for each learner, and return whether all of them passed."""
    print("| Learner | Rounds | G | scikit-learn | Gap | CPU ms | CPU ratio | |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: | --- |")
    passed = True
    for name in args.only or peers(0):
        r = compare(driver, name, table, args)
        passed &= not r.faults()
        verdict = ", ".join(r.faults()) or "ok"
        if not r.error < TOLERANCE / 2:
            verdict += " (unsettled: too few rounds)"
        print(
            f"| {name} | {r.rounds} | {r.g:.4f} | {r.peer_g:.4f} "
            f"| {r.g - r.peer_g:+.4f} ± {r.error:.4f} | {1000 * r.seconds:.0f} "
            f"| {r.seconds / r.peer_seconds:.2f} | {verdict} |",
            flush=True,
        )
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=Path, nargs="+", metavar="TABLE")
    parser.add_argument(
        "--only", action="append", choices=list(peers(0)), help="may be repeated"
    )
    parser.add_argument(
        "--budget",
        type=float,
        default=60,
        help="CPU seconds after which a learner starts no new round (default 60)",
    )
    parser.add_argument(
        "--keep",
        type=float,
        default=0.98,
        help="share of the rows in each round (default 0.98)",
    )
    args = parser.parse_args()
    if not 0.5 <= args.keep <= 1:
        parser.error("--keep must be from 0.5 to 1")
    passed = True
    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        driver = Path(folder, "compare")
        build = ["go", "build", "-o", str(driver), "."]
        subprocess.run(build, cwd=Path(__file__).parent, check=True)
        for path in args.tables:
            try:
                table = read_table(path)
            except (OSError, ValueError) as error:
                parser.error(f"{path}: {error}")
            rows, columns = table.shape
            print(f"\n{path.name}: {rows} rows, {columns - FEATURES} features\n")
            passed &= report(driver, table, args)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
