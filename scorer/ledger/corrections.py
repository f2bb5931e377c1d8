"""Changing an old hand, and working out what that does to the rest of the evening."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import starmap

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

# The later moments, each with its ruling and the standing that it meets.
_Course = list[tuple[Standing, Moment]]


@dataclass(frozen=True)
class Choice:
    """A correction that is ready to be written, and the sheet as it would then be."""

    entry: Correction
    ledger: Ledger
    missed: dict[str, list[int]]  # the hands that each player was wrongly kept out of

    @property
    def standing(self) -> Standing:
        return self.ledger.standing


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
    corrected = past.before
    if scores is not None:
        corrected = step(past.before, replace(past.hand, scores=scores), past.ruling)[0]
    as_written = _follow(step(past.before, past.hand, past.ruling)[0], past.later, _as_agreed)
    kept = _follow(corrected, past.later, _as_agreed)
    in_force = {moment.ruling for moment in past.later}

    def choice(on_conflict: OnConflict, course: _Course) -> Choice:
        rulings = tuple(moment.ruling for _, moment in course if moment.ruling not in in_force)
        entry = Correction(number, scores, wild, on_conflict, rulings)
        return Choice(entry, replay([*entries, entry]), _missed(course, as_written))

    keep = choice("keep", kept)
    # What an earlier `keep` settled is not asked again, unless this correction bears on it.
    if list(starmap(_by_the_rules, kept)) == list(starmap(_by_the_rules, as_written)):
        return _without_asking(keep)
    recompute = choice("recompute", _follow(corrected, past.later, _by_the_rules))
    if recompute.standing == keep.standing:
        return _without_asking(recompute)
    return Proposal(True, keep, recompute)


def _without_asking(choice: Choice) -> Proposal:
    only = replace(choice, entry=replace(choice.entry, on_conflict=None))
    return Proposal(False, only, only)


def _corrected_scores(past: PastHand, claims: Mapping[str, Claim], wild: Wild) -> dict[str, Score]:
    played = past.hand.scores
    # Struck scores may be left out, and a player who was wrongly out may be given one.
    kept = {
        player: Claim(**vars(played[player])) for player in past.ruling.struck if player in played
    }
    optional = [player.id for player in past.before.still_in]
    return settle_claims(past.before, {**kept, **claims}, wild, list(played), optional)


def _follow(
    standing: Standing, later: list[Moment], rule: Callable[[Standing, Moment], Ruling]
) -> _Course:
    course = []
    for moment in later:
        ruling = rule(standing, moment)
        course.append((standing, moment._replace(ruling=ruling)))
        standing = step(standing, moment.event, ruling)[0]
    return course


def _as_agreed(standing: Standing, moment: Moment) -> Ruling:
    """Everything stands, but for a play-off that would become a deal which not everyone played."""
    hand = moment.event
    is_a_deal = standing.hands_played < (standing.terms.deals or 0)
    if isinstance(hand, Hand) and is_a_deal and _absent(standing, hand):
        return _rule_on_hand(standing, hand, moment.ruling.position)
    return moment.ruling


def _by_the_rules(standing: Standing, moment: Moment) -> Ruling:
    event, ruling = moment.event, moment.ruling
    if isinstance(event, Hand):
        return _rule_on_hand(standing, event, ruling.position)
    if isinstance(event, Rejoin | Arrival):
        return _rule_on_joining(standing, event, ruling.position)
    return ruling


def _rule_on_hand(standing: Standing, hand: Hand, position: int) -> Ruling:
    struck = tuple(p.id for p in standing.players if p.out and p.id in hand.scores)
    # Outside a pool the losers pay the winner, so their scores can't stand without one.
    unpaid = standing.terms.format is not Format.POOL and any(
        hand.scores[player].result is Result.WON for player in struck
    )
    wrong_play_off = standing.terms.format is Format.DEALS and _absent(standing, hand)
    if standing.decided or unpaid or wrong_play_off:
        return Ruling(position, void=True, struck=tuple(hand.scores))
    return Ruling(position, struck=struck)


def _rule_on_joining(standing: Standing, event: Rejoin | Arrival, position: int) -> Ruling:
    start = standing.start_for_newcomer
    allowed = isinstance(event, Arrival) or standing.may_rejoin(standing.player(event.player))
    if start is None or not allowed:
        return Ruling(position, void=True)
    return Ruling(position, start=None if start == event.start else start)


def _absent(standing: Standing, hand: Hand) -> list[str]:
    return [player.id for player in standing.still_in if player.id not in hand.scores]


def _missed(course: _Course, as_written: _Course) -> dict[str, list[int]]:
    missed = defaultdict(list)
    for (standing, (hand, ruling, _)), (was, _) in zip(course, as_written, strict=True):
        if isinstance(hand, Hand) and not ruling.void:
            for player in _absent(standing, hand):
                if was.player(player).out:
                    missed[player].append(hand.number)
    return dict(missed)
