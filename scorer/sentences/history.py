"""One line of a sheet's history for each entry."""

from collections.abc import Mapping
from typing import assert_never

from django.utils.translation import gettext as _

from checker.house_rules.description import describe_in_any_format
from rummy_site.common.words import isolated, listed, say_amount
from scorer.ledger.entries import (
    Arrival,
    Correction,
    Departure,
    Entry,
    Finish,
    Hand,
    Opening,
    Payment,
    Redo,
    Rejoin,
    Renaming,
    Reseating,
    Result,
    RuleChange,
    Score,
    Split,
    Undo,
)
from scorer.sentences.words import format_name, result_name, split_name


def entry_sentence(entry: Entry, names: Mapping[str, str]) -> str:
    """`names` are by id, as they were just before the entry. `names_after` follows them."""
    match entry:
        case Opening():
            everyone = listed(map(isolated, entry.names))
            words = {"format": format_name(entry.terms), "names": everyone}
            return _("Sheet started (%(format)s) with %(names)s.") % words
        case Hand():
            scores = _scores(entry.scores, names)
            sentence = _("Hand %(number)d: %(scores)s.") % {
                "number": entry.number,
                "scores": scores,
            }
            return sentence + _value_cards(entry.scores, names)
        case Correction():
            return _correction(entry, names)
        case Rejoin() | Arrival() | Departure() | Renaming():
            return _about_a_player(entry, _name(entry.player, names))
        case Reseating() | RuleChange():
            return _about_the_table(entry, names)
        case Split() | Finish() | Payment():
            return _about_the_ending(entry, names)
        case Undo():
            return _("The latest change was undone.")
        case Redo():
            return _("The latest undo was taken back.")
    assert_never(entry)


def names_after(entry: Entry, names: Mapping[str, str]) -> Mapping[str, str]:
    if isinstance(entry, Opening):
        return {f"p{seat}": name for seat, name in enumerate(entry.names, 1)}
    return {**names, entry.player: entry.name} if isinstance(entry, Arrival | Renaming) else names


def _name(player: str | None, names: Mapping[str, str]) -> str:
    return _("Kitty") if player is None else isolated(names.get(player, player))


def _scores(scores: Mapping[str, Score], names: Mapping[str, str]) -> str:
    return ", ".join(f"{_name(player, names)} {_score(score)}" for player, score in scores.items())


def _value_cards(scores: Mapping[str, Score], names: Mapping[str, str]) -> str:
    held = [f"{_name(p, names)} {s.value_points}" for p, s in scores.items() if s.value_points]
    return " " + _("Value cards: %(holders)s.") % {"holders": ", ".join(held)} if held else ""


def _score(score: Score) -> str:
    if score.result is Result.LOST:
        return str(score.points)
    result = f"({result_name(score.result).lower()})"
    return f"{score.points} {result}" if score.points else result


def _correction(entry: Correction, names: Mapping[str, str]) -> str:
    if entry.scores is None:
        sentence = _("Hand %(number)d was deleted.") % {"number": entry.number}
    else:
        words = {"number": entry.number, "scores": _scores(entry.scores, names)}
        sentence = _("Hand %(number)d was corrected: %(scores)s.") % words
        sentence += _value_cards(entry.scores, names)
    if entry.on_conflict == "keep":
        return sentence + " " + _("What the table had agreed since then was kept.")
    if entry.on_conflict == "recompute":
        return sentence + " " + _("What followed was worked out again.")
    return sentence


def _about_a_player(entry: Rejoin | Arrival | Departure | Renaming, name: str) -> str:
    if isinstance(entry, Departure):
        return _("%(name)s left the table.") % {"name": name}
    if isinstance(entry, Renaming):
        if name == isolated(entry.name):
            return _("A player was renamed %(name)s.") % {"name": name}
        return _("%(old)s was renamed %(new)s.") % {"old": name, "new": isolated(entry.name)}
    if isinstance(entry, Arrival):
        sentence = _("%(name)s joined on %(start)d.") if entry.start else _("%(name)s joined.")
        return sentence % {"name": isolated(entry.name), "start": entry.start}
    sentence = _("%(name)s rejoined on %(start)d.") if entry.start else _("%(name)s rejoined.")
    return sentence % {"name": name, "start": entry.start}


def _about_the_table(entry: Reseating | RuleChange, names: Mapping[str, str]) -> str:
    if isinstance(entry, RuleChange):
        return _("From the next hand: %(rules)s") % {"rules": describe_in_any_format(entry.rules)}
    order = ", ".join(_name(player, names) for player in entry.order)
    words = {"order": order, "dealer": _name(entry.dealer, names)}
    return _("New seats: %(order)s. %(dealer)s deals.") % words


def _about_the_ending(entry: Split | Finish | Payment, names: Mapping[str, str]) -> str:
    if isinstance(entry, Finish):
        return _("The table stopped playing.")
    if isinstance(entry, Split):
        return _split(entry, names)
    if entry.paid:
        sentence = _("Marked as paid: %(amount)s from %(payer)s to %(payee)s.")
    else:
        sentence = _("No longer marked as paid: %(amount)s from %(payer)s to %(payee)s.")
    payer, payee = _name(entry.payer, names), _name(entry.payee, names)
    return sentence % {"amount": say_amount(entry.amount), "payer": payer, "payee": payee}


def _split(split: Split, names: Mapping[str, str]) -> str:
    shares = {_name(player, names): share for player, share in split.shares.items()}
    if not any(shares.values()):
        return _("%(names)s agreed to share the win.") % {"names": listed(shares)}
    paid = ", ".join(f"{name} {say_amount(share)}" for name, share in shares.items() if share)
    words = {"method": split_name(split.method).lower(), "shares": paid}
    sentence = _("The pot was split (%(method)s): %(shares)s.") % words
    if unpaid := [name for name, share in shares.items() if not share]:
        return f"{sentence} " + _("That left nothing for %(names)s.") % {"names": listed(unpaid)}
    return sentence
