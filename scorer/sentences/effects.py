"""What a correction would do to the rest of the evening, told before it is saved."""

from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rummy_site.common.words import figure, listed, say_amount
from scorer.ledger.corrections import Choice
from scorer.ledger.entries import Arrival, Format, Hand, Rejoin
from scorer.ledger.fold import Line
from scorer.ledger.replay import Ledger
from scorer.ledger.settlement import pot
from scorer.ledger.standing import Standing
from scorer.sentences.words import names_of

_MOST_HANDS_NAMED = 6

_Pairs = list[tuple[Line, Line]]  # each line that stays: as it is, and as it would be


def correction_effects(before: Ledger, choice: Choice) -> list[str]:
    """Empty when no total, and nothing that follows from one, would change."""
    old, new = before.standing, choice.standing
    names = names_of(old.players)
    was = {line.position: line for line in before.lines}
    pairs = [(was[line.position], line) for line in choice.ledger.lines]
    return [
        *_totals(old, new, names),
        *_cards_removed(pairs, names),
        *_who_is_out(old, new, names),
        *_missed_hands(choice, names),
        *_starts(pairs, names, old.terms.format),
        *_struck_hands(pairs),
        *_struck_scores(pairs, names),
        *_stakes(old, new),
        *_ending(old, new, names),
    ]


def _totals(old: Standing, new: Standing, names: Mapping[str, str]) -> Iterator[str]:
    for player in new.players:
        if (total := old.player(player.id).total) != player.total:
            words = {"name": names[player.id], "old": figure(total), "new": figure(player.total)}
            yield _("%(name)s would go from %(old)s to %(new)s.") % words


def _cards_removed(pairs: _Pairs, names: Mapping[str, str]) -> Iterator[str]:
    for old, new in pairs:
        if isinstance(old.event, Hand) and isinstance(new.event, Hand):
            for player, score in new.event.scores.items():
                was = old.event.scores.get(player, score)
                if was.has_cards and not score.has_cards:
                    words = {"name": names[player], "number": new.event.number}
                    yield _("%(name)s’s cards would be removed from hand %(number)d.") % words


def _who_is_out(old: Standing, new: Standing, names: Mapping[str, str]) -> Iterator[str]:
    for player in new.players:
        if player.out != old.player(player.id).out:
            sentence = (
                _("%(name)s would be out.") if player.out else _("%(name)s would be back in.")
            )
            yield sentence % {"name": names[player.id]}


def _missed_hands(choice: Choice, names: Mapping[str, str]) -> Iterator[str]:
    for player, hands in choice.missed.items():
        yield ngettext(
            "%(name)s missed hand %(hands)s while wrongly out, and would score 0 for it. "
            "Correct that hand to give another score.",
            "%(name)s missed hands %(hands)s while wrongly out, and would score 0 for them. "
            "Correct those hands to give other scores.",
            len(hands),
        ) % {"name": names[player], "hands": _few(hands)}


def _starts(pairs: _Pairs, names: Mapping[str, str], format_: Format) -> Iterator[str]:
    for old, new in pairs:
        if not isinstance(event := new.event, Rejoin | Arrival):
            continue
        start, new_start = old.totals[event.player], new.totals[event.player]
        words = {"name": names[event.player], "old": start, "new": new_start}
        if old.void != new.void:
            yield _voided(event, void=new.void) % words
        elif format_ is Format.POOL and not new.void and start != new_start:
            yield _("%(name)s would come in on %(new)d instead of %(old)d.") % words


def _voided(event: Rejoin | Arrival, *, void: bool) -> str:
    if not void:
        return _("%(name)s’s cancelled entry would count again, starting on %(new)d.")
    if isinstance(event, Rejoin):
        return _("%(name)s’s rejoin would be cancelled.")
    return _("%(name)s could not have joined, so that entry would be cancelled.")


def _struck_hands(pairs: _Pairs) -> Iterator[str]:
    if struck := _numbers([new for old, new in pairs if new.void and not old.void]):
        yield ngettext(
            "Hand %(hands)s would be struck out.",
            "Hands %(hands)s would be struck out.",
            len(struck),
        ) % {"hands": _few(struck)}
    if restored := _numbers([new for old, new in pairs if old.void and not new.void]):
        yield ngettext(
            "Hand %(hands)s would count again.", "Hands %(hands)s would count again.", len(restored)
        ) % {"hands": _few(restored)}


def _struck_scores(pairs: _Pairs, names: Mapping[str, str]) -> Iterator[str]:
    changed = [(old, new) for old, new in pairs if old.struck != new.struck and not new.void]
    for player, name in names.items():
        struck = [new for old, new in changed if player in {*new.struck} - {*old.struck}]
        if hands := _numbers(struck):
            yield ngettext(
                "%(name)s’s score in hand %(hands)s would be struck out.",
                "%(name)s’s scores in hands %(hands)s would be struck out.",
                len(hands),
            ) % {"name": name, "hands": _few(hands)}
        back = [
            new for old, new in changed if not old.void and player in {*old.struck} - {*new.struck}
        ]
        if hands := _numbers(back):
            yield ngettext(
                "%(name)s’s score in hand %(hands)s would count again.",
                "%(name)s’s scores in hands %(hands)s would count again.",
                len(hands),
            ) % {"name": name, "hands": _few(hands)}


def _stakes(old: Standing, new: Standing) -> Iterator[str]:
    if pot(old) != pot(new):
        words = {"old": say_amount(pot(old)), "new": say_amount(pot(new))}
        yield _("The pot would go from %(old)s to %(new)s.") % words
    if old.split and not new.split:
        yield _("The split would be cancelled, and must be agreed again.")
    if old.payments and (old.split or old.players != new.players):
        yield _("What is already marked as paid would stay paid.")


def _ending(old: Standing, new: Standing, names: Mapping[str, str]) -> Iterator[str]:
    winners = [names[player.id] for player in new.winners]
    if old.finished and not new.finished:
        yield _("The sheet would be open again.")
    elif winners != [names[player.id] for player in old.winners]:
        sentence = ngettext("%(names)s would win.", "%(names)s would share the win.", len(winners))
        yield sentence % {"names": listed(winners)}
    if new.in_play_off and not old.in_play_off:
        tied = listed(names[player.id] for player in new.still_in)
        yield _("%(names)s would be tied, and would play on.") % {"names": tied}


def _numbers(lines: list[Line]) -> list[int]:
    return [line.event.number for line in lines if isinstance(line.event, Hand)]


def _few(numbers: list[int]) -> str:
    if len(numbers) > _MOST_HANDS_NAMED:
        return f"{numbers[0]}, {numbers[1]} … {numbers[-1]}"
    return listed(map(str, numbers))
