"""Reads tables with the manual's function, and writes what pyarrow saw beside each."""

import json
import re
import sys
from pathlib import Path
from typing import Any

manual = Path(sys.argv[1]).read_text(encoding="utf-8")
example: dict[str, Any] = {}
code = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[0]
exec(code, example)  # noqa: S102

for path in sys.argv[2:]:
    table = example["read"](path)
    with open(path + ".seen", "w", encoding="utf-8", newline="\n") as out:
        print(*(f"{f.name}:{f.type}" for f in table.schema), file=out)
        for batch in table.to_batches(1 << 16):
            for row in zip(*(column.to_pylist() for column in batch.columns)):
                print(*row, sep="\t", file=out)
    if path.endswith(".parquet"):
        about = json.loads(table.schema.metadata[b"lexmill"])
        Path(path + ".meta.json").write_text(json.dumps(about), encoding="utf-8")
