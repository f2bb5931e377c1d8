import doctest
import re
from pathlib import Path

import checker.hands

ROOT = Path(__file__).parent.parent
API_PAGE = ROOT / "docs" / "api.md"


def test_the_python_example_runs():
    failed, tried = doctest.testfile(str(API_PAGE), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


def test_only_what_the_docs_offer_is_in_an_all():
    packages = ("checker", "scorer", "games", "rummy_site")
    sources = [path for package in packages for path in (ROOT / package).rglob("*.py")]
    offering = [path for path in sources if b"\n__all__" in path.read_bytes()]
    assert offering == [ROOT / "checker/hands/__init__.py"]
    assert set(checker.hands.__all__) <= set(re.findall(r"\w+", API_PAGE.read_text("utf-8")))
