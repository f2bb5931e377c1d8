"""Turns sources into bytecode for Pyodide's Python, compiling only those that have changed."""

import hashlib
import json
import shutil
import tempfile
from importlib.util import decode_source
from pathlib import Path

from tools.offline_pack.contents import PROJECT_PACKAGES, Files
from tools.programs import run

_HERE = Path(__file__).parent
# Others lose their docstrings and assertions, which saves a fifth. Pyodide reads its docstrings.
_KEPT_WHOLE = (*PROJECT_PACKAGES, "pyodide", "_pyodide")


def compiled(files: Files, runtime: Path, cache: Path) -> Files:
    """The same files, with a .pyc in place of each .py. The cache is left holding only those."""
    cache.mkdir(exist_ok=True)
    targets = {name: _cache_name(name, files[name]) for name in files if name.endswith(".py")}
    missing = {name: target for name, target in targets.items() if not (cache / target).exists()}
    if missing:
        _compile([_job(name, files[name], missing[name]) for name in missing], runtime, cache)
    for unused in {path.name for path in cache.iterdir()} - set(targets.values()):
        (cache / unused).unlink()
    bytecode = {f"{name}c": (cache / target).read_bytes() for name, target in targets.items()}
    return {name: files[name] for name in files if name not in targets} | bytecode


def _optimization(name: str) -> int:
    return 0 if name.partition("/")[0] in _KEPT_WHOLE else 2


def _cache_name(name: str, source: bytes) -> str:
    return hashlib.sha256(f"{name} {_optimization(name)} ".encode() + source).hexdigest() + ".pyc"


def _job(name: str, source: bytes, target: str) -> dict[str, object]:
    text = decode_source(source)
    return {"name": name, "source": text, "optimize": _optimization(name), "target": target}


def _compile(jobs: list[dict[str, object]], runtime: Path, cache: Path) -> None:
    # Apart from the cache, which an interrupted run must not leave with half a file.
    with tempfile.TemporaryDirectory(dir=cache.parent) as scratch:
        folder = Path(scratch)
        (folder / "jobs.json").write_text(json.dumps(jobs))
        shutil.copy(_HERE / "compiler.py", folder)
        run("node", _HERE / "compile.mjs", runtime, folder, folder=folder)
        for path in folder.glob("*.pyc"):
            path.replace(cache / path.name)
