"""Rules as a query string, such as `rules=strict&first_drop=10`: in a link, or in the cookie."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlencode

from django.http import HttpRequest, HttpResponseBase, QueryDict

from checker.hands import PRESETS, Rules, RulesError, resolve_rules

PRESET_FIELD = "rules"
DEFAULT_PRESET = "standard"

COOKIE_NAME = "house_rules"
_COOKIE_AGE = timedelta(days=365)
# Longer than any real query, and too short to reach Django's limit on the number of fields.
_LONGEST_QUERY = 900


class RulesQuery(NamedTuple):
    """A preset, and what was set on top of it."""

    preset: str
    chosen: Mapping[str, Any]

    @property
    def query(self) -> str:
        values = {name: spell(value) for name, value in self.chosen.items()}
        return urlencode({PRESET_FIELD: self.preset, **values})


def spell(value: object) -> str:
    return str(value).lower()


def rules_query(rules: Rules) -> str:
    """The shortest query for `rules`. It names a preset, so the reader's own rules play no part."""
    return simplest_choice(rules).query


def simplest_choice(rules: Rules, format_defaults: Mapping[str, Any] | None = None) -> RulesQuery:
    """The preset that needs the fewest changes to give `rules` in a format, and those changes."""
    return _simplest_choice(rules, tuple((format_defaults or {}).items()))


@lru_cache(maxsize=256)
def _simplest_choice(rules: Rules, defaults: tuple[tuple[str, Any], ...]) -> RulesQuery:
    choices = (_choice_from(preset, rules, dict(defaults)) for preset in PRESETS)
    # A 61 pool has the 10-card game's prices, but is not that game.
    return min(choices, key=lambda c: ("hand_size" in c.chosen, len(c.chosen), len(c.query)))


def _choice_from(preset: str, rules: Rules, defaults: Mapping[str, Any]) -> RulesQuery:
    # Some rules follow from others, so only the engine can say which may go unsaid.
    chosen = rules.as_dict()
    for name in list(chosen):
        fewer = {other: value for other, value in chosen.items() if other != name}
        with suppress(RulesError):
            if resolve_rules(preset, fewer, defaults) == rules:
                chosen = fewer
    return RulesQuery(preset, chosen)


def read_cookie(request: HttpRequest) -> QueryDict:
    query = unquote(request.COOKIES.get(COOKIE_NAME, ""))
    return QueryDict(query if len(query) <= _LONGEST_QUERY else "")


def write_cookie(request: HttpRequest, response: HttpResponseBase, query: str) -> None:
    # Not HttpOnly: a service worker sees no cookies, so pages must be able to pass this one on.
    response.set_cookie(
        COOKIE_NAME,
        quote(query, safe=""),
        max_age=_COOKIE_AGE,
        samesite="Lax",
        secure=request.is_secure(),
    )
