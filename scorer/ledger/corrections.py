"""Changing an old hand, and working out what that does to the rest of the evening."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from checker.hands import Wild

from .entries import (
    Arrival,
    Correction,
    Entry,
    Format,
    Hand,
    OnConflict,
    Rejoin,
    Result,
    Ruling,
    Score,
)
from .errors import LedgerError, Refusal
from .fold import open_sheet, step
from .replay import Ledger, Moment, opening_of, replay, standings_through, timeline
from .scores import Claim, settle_claims
from .standing import Standing


@dataclass(frozen=True)
class Choice:
    """A correction that is ready to be written, and the sheet as it would then be."""

    entry: Correction
    ledger: Ledger


@dataclass(frozen=True)
class Proposal:
    """Unless it `needs_decision`, the two choices are the same."""

    needs_decision: bool
    keep: Choice
    recompute: Choice


@dataclass(frozen=True)
class PastHand:
    hand: Hand
    ruling: Ruling
    before: Standing  # so its `rules` are those of that hand
    later: list[Moment]


def past_hand(entries: Sequence[Entry], number: int) -> PastHand:
    moments = timeline(entries)
    standings = standings_through(open_sheet(opening_of(entries))[0], moments)
    for place, (moment, before) in enumerate(zip(moments, standings, strict=False)):
        if isinstance(hand := moment.event, Hand) and hand.number == number:
            return PastHand(hand, moment.ruling, before, moments[place + 1 :])
    raise LedgerError(Refusal.UNKNOWN_HAND, "number", number=number)


def propose_correction(
    entries: Sequence[Entry], number: int, claims: Mapping[str, Claim] | None, wild: Wild = None
) -> Proposal:
    """Both ways to correct a hand, or to delete it when `claims` is None."""
    past = past_hand(entries, number)
    scores = None if claims is None else _corrected_scores(past, claims, wild)
    as_written = step(past.before, past.hand, past.ruling)[0]
    corrected = past.before
    if scores is not None:
        corrected = step(past.before, replace(past.hand, scores=scores), past.ruling)[0]

    def choice(on_conflict: OnConflict | None, rulings: Sequence[Ruling] = ()) -> Choice:
        entry = Correction(number, scores, wild, on_conflict, tuple(rulings))
        return Choice(entry, replay([*entries, entry]))

    # Two recomputations are compared, so that what an earlier `keep` settled isn't asked again.
    knock_on = _recompute(corrected, past.later)
    if knock_on == _recompute(as_written, past.later):
        plain = choice(None)
        return Proposal(False, plain, plain)
    standing = {moment.ruling for moment in past.later}
    rulings = [ruling for ruling, _ in knock_on if ruling not in standing]
    return Proposal(True, choice("keep"), choice("recompute", rulings))


def _corrected_scores(past: PastHand, claims: Mapping[str, Claim], wild: Wild) -> dict[str, Score]:
    played = past.hand.scores
    # Struck scores may be left out, and a player who was wrongly out may be given one.
    kept = {
        player: Claim(**vars(played[player])) for player in past.ruling.struck if player in played
    }
    optional = [player.id for player in past.before.still_in]
    return settle_claims(past.before, {**kept, **claims}, wild, list(played), optional)


def _recompute(standing: Standing, later: list[Moment]) -> list[tuple[Ruling, frozenset[str]]]:
    """For each later hand, rejoin and arrival: its ruling, and who is out after it."""
    outcomes = []
    for moment in later:
        event, ruling = moment.event, moment.ruling
        if isinstance(event, Hand):
            ruling = _rule_on_hand(standing, event, ruling.position)
        elif isinstance(event, Rejoin | Arrival):
            ruling = _rule_on_entry(standing, event, ruling.position)
        standing = step(standing, event, ruling)[0]
        if isinstance(event, Hand | Rejoin | Arrival):
            outcomes.append((ruling, frozenset(p.id for p in standing.players if p.out)))
    return outcomes


def _rule_on_hand(standing: Standing, hand: Hand, position: int) -> Ruling:
    struck = tuple(p.id for p in standing.players if p.out and p.id in hand.scores)
    # Outside a pool the losers pay the winner, so their scores can't stand without one.
    unpaid = standing.terms.format is not Format.POOL and any(
        hand.scores[player].result is Result.WON for player in struck
    )
    if standing.decided or unpaid:
        return Ruling(position, void=True, struck=tuple(hand.scores))
    return Ruling(position, struck=struck)


def _rule_on_entry(standing: Standing, event: Rejoin | Arrival, position: int) -> Ruling:
    start = standing.start_for_newcomer
    needed = isinstance(event, Arrival) or standing.player(event.player).out
    if start is None or not needed:
        return Ruling(position, void=True)
    return Ruling(position, start=None if start == event.start else start)
