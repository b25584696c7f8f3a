"""Count a corpus with lexmill on Spark's executors, and merge it on the driver.

Spark may run a task several times, even at once, and keeps the result of one
attempt. So no two attempts write to the same place: each counts on its
executor's own disk, copies its part to the shared folder under a name of its
own, and returns that name. The driver merges only the names that Spark kept.
"""

from __future__ import annotations

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from pyspark import SparkConf, SparkContext, SparkFiles, TaskContext


@dataclass(frozen=True)
class Count:
    """What every shard's count has in common."""

    binary: str  # its name among the files that Spark ships
    shards: int
    parts: Path  # a folder of this run's own, on shared storage
    arguments: list[str]

    def run(self, shard: int) -> str:
        """Count one shard, on an executor, and return the path of its part."""
        task = TaskContext.get()
        assert task is not None
        part = self.parts / f"{shard}-attempt-{task.taskAttemptId()}.db"
        # Spark clears its local folders, even after an attempt that it killed.
        disks = os.environ["SPARK_LOCAL_DIRS"].split(",")
        with tempfile.TemporaryDirectory(dir=disks[shard % len(disks)]) as scratch:
            local = Path(scratch, "part.db")
            done = subprocess.run(
                [
                    SparkFiles.get(self.binary),
                    "count",
                    f"--shard={shard}/{self.shards}",
                    f"--store={local}",
                    f"--workers={task.cpus()}",
                    "--quiet",
                    *self.arguments,
                ],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
                check=False,
            )
            if done.returncode != 0:
                raise RuntimeError(
                    f"shard {shard}/{self.shards} ended with code "
                    f"{done.returncode}: {done.stdout}"
                )
            sys.stderr.write(done.stdout)
            shutil.copyfile(local, part)
        return str(part)


def existing(text: str) -> Path:
    """Make a path absolute, as executors work in folders of their own."""
    if not os.path.exists(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a local or mounted path")
    return Path(text).absolute()


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("use a whole number from 1")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("--lexmill", type=existing, required=True, help="the binary to ship")
    add("--shards", type=positive, required=True, help="the number of tasks")
    add("--shared", type=existing, required=True, help="a folder that all can write")
    add("--store", type=Path, required=True, help="the store to write")
    add("--corpus", required=True, help="the corpus's name")
    for command in ("count", "merge"):
        add(
            f"--{command}-flags",
            type=shlex.split,
            default=[],
            help=f"more flags for lexmill {command}, as one argument after =",
        )
    add("files", type=existing, nargs="+", help="the dumps, which all can read")
    args = parser.parse_args()
    if not args.store.parent.is_dir():
        parser.error(f"--store: there is no folder {args.store.parent}")
    return args


def main() -> int:
    args = parse_arguments()
    parts = Path(tempfile.mkdtemp(prefix="lexmill-parts-", dir=args.shared))
    try:
        # Executors may run as another user: let them in as the shared folder does.
        shutil.copymode(args.shared, parts)
        count = Count(
            args.lexmill.name,
            args.shards,
            parts,
            [f"--corpus={args.corpus}", *args.count_flags, *map(str, args.files)],
        )
        conf = SparkConf().setIfMissing("spark.app.name", "lexmill count")
        with SparkContext(conf=conf) as spark:
            spark.addFile(str(args.lexmill))
            shards = spark.parallelize(range(1, args.shards + 1), args.shards)
            kept = shards.map(count.run).collect()
        # The executors are released by now.
        merge = [args.lexmill, "merge", f"--store={args.store}", *args.merge_flags]
        return subprocess.run([*merge, *kept], check=False).returncode
    finally:
        shutil.rmtree(parts, ignore_errors=True)


if __name__ == "__main__":
    sys.exit(main())
