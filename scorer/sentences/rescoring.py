"""What differs between a hand as it was and as it is corrected."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from checker.sentences import wild_name
from scorer.ledger.entries import Correction, Hand, Result, Score

from .words import result_name


class Difference(NamedTuple):
    """`new` is empty in a deleted hand, and `old` for a player who had no score."""

    label: str
    old: str
    new: str


def differences(
    old: Hand | Correction, new: Correction, names: Mapping[str, str]
) -> list[Difference]:
    was, now = old.scores or {}, new.scores or {}
    found = [
        _between(names[player], was.get(player), now.get(player))
        for player in was | now
        if was.get(player) != now.get(player)
    ]
    if now and old.wild != new.wild:
        found.append(Difference(_("Wild card"), wild_name(old.wild), wild_name(new.wild)))
    return found


def _between(name: str, old: Score | None, new: Score | None) -> Difference:
    was, now = _said(old), _said(new)
    if old and new and old.has_cards and not new.has_cards:
        now = _("%(score)s, without the cards") % {"score": now}
    elif was == now:
        now = _("%(score)s, with a change of cards") % {"score": now}
    return Difference(name, was, now)


def _said(score: Score | None) -> str:
    if score is None:
        return ""
    if not score.value_points:
        return _result(score)
    words = {"score": _result(score), "points": score.value_points}
    return _("%(score)s, value cards %(points)d") % words


def _result(score: Score) -> str:
    if score.result is Result.LOST:
        note = _("Deal show")
        return f"{score.points} ({note})" if score.deal_show else str(score.points)
    result = result_name(score.result)
    return f"{score.points} ({result})" if score.points else result
