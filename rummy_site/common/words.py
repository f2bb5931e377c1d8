"""Names, lists and figures, made ready to stand in a sentence."""

import re
import unicodedata
from collections.abc import Iterable

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from rummy_site.common.typed import write_amount

_PLACE_FOR_COMMA = re.compile(r"(?<=\d)(?=(\d\d)*\d{3}\.)")

_LONGEST_QUOTE = 30
_LONGEST_SIGN = 3
MINUS = "\N{MINUS SIGN}"


def say_amount(hundredths: int) -> str:
    """As people in India write it: 700, 333.34 and 1,00,000."""
    return _PLACE_FOR_COMMA.sub(",", write_amount(hundredths)).removesuffix(".00")


def isolated(name: str) -> str:
    """A name in a right-to-left script would draw the figures beside it into its own order."""
    kinds = () if name.isascii() else map(unicodedata.bidirectional, name)
    turns = not {"R", "AL", "AN"}.isdisjoint(kinds)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if turns else name


def listed(words: Iterable[str]) -> str:
    *others, last = words
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}


def figure(number: int, *, signed: bool = False) -> str:
    return (f"{number:+}" if signed and number else str(number)).replace("-", MINUS)


def amount(hundredths: int) -> str:
    return say_amount(hundredths).replace("-", MINUS)


def signed_amount(hundredths: int) -> str:
    return f"+{amount(hundredths)}" if hundredths > 0 else amount(hundredths)


def money(hundredths: int, label: str = "", *, signed: bool = False) -> str:
    """With a club's currency label: ₹150, Rs 150 or 150 chips."""
    sign = MINUS if hundredths < 0 else "+" if signed and hundredths else ""
    number, label = say_amount(abs(hundredths)), isolated(label)
    if len(label) > _LONGEST_SIGN:
        return f"{sign}{number}\N{NO-BREAK SPACE}{label}"
    gap = "\N{NO-BREAK SPACE}" if len(label) > 1 else ""
    return f"{sign}{label}{gap}{number}"


def quoted(text: str) -> str:
    """As much of what was typed as a refusal has room for."""
    return Truncator(text).chars(_LONGEST_QUOTE)
