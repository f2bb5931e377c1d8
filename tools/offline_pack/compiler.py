"""Runs in Pyodide: compiles each source that jobs.json lists into the file that it names."""

import json
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# The flags say that there is no source to check against, so its hash is left blank.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

if __name__ == "__main__":
    for job in json.loads(Path("jobs.json").read_bytes()):
        try:
            code = compile(job["source"], job["name"], "exec", 0, True, job["optimize"])
        except SyntaxError as error:
            raise SyntaxError(f"{job['name']}, line {error.lineno}: {error.msg}") from None
        Path(job["target"]).write_bytes(_HEADER + marshal.dumps(code))
