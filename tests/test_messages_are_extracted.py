"""A message that xgettext can't see is never missed by the catalogue's check, and stays English."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def hidden_messages(source):
    """The lines on which gettext is called inside an f-string."""
    return [
        call.lineno
        for text in ast.walk(ast.parse(source))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call)
        and ((name := ast.unparse(call.func)) == "_" or "gettext" in name)
    ]


def test_a_message_inside_an_f_string_is_noticed():
    assert hidden_messages("""_('Seen')\nf"{name} {_('Hidden')}" """) == [2]


@pytest.mark.parametrize("package", ["checker", "scorer", "games", "rummy_site"])
def test_no_message_hides_inside_an_f_string(package):
    sources = {path: path.read_text("utf-8") for path in (ROOT / package).rglob("*.py")}
    assert sources
    assert {path: lines for path, text in sources.items() if (lines := hidden_messages(text))} == {}
