"""How one event moves the standings. Nothing is refused here: what was written, counts."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import assert_never

from checker.hands import Rules

from .debts import share_out
from .entries import (
    Arrival,
    Departure,
    Event,
    Finish,
    Format,
    Hand,
    Opening,
    Payment,
    Rejoin,
    Renaming,
    Reseating,
    Result,
    RuleChange,
    Ruling,
    Score,
    Split,
)
from .standing import Player, Standing

LineEvent = Opening | Hand | Rejoin | Arrival | Departure | RuleChange


@dataclass(frozen=True)
class Line:
    """A row of the sheet. A player's `changes`, down all the lines, add up to their total."""

    position: int  # of its entry, from 0
    event: LineEvent  # a hand has its corrected scores
    changes: dict[str, int]
    totals: dict[str, int]
    went_out: tuple[str, ...] = ()
    struck: tuple[str, ...] = ()
    void: bool = False
    corrected: bool = False

    def value_changes(self, format_: Format) -> dict[str, int]:
        """The part of `changes` that value cards brought."""
        scores = self.event.scores if isinstance(self.event, Hand) and not self.void else {}
        return value_changes({p: s for p, s in scores.items() if p not in self.struck}, format_)


def open_sheet(opening: Opening) -> tuple[Standing, Line]:
    chips = opening.rules.full_count * (opening.terms.deals or 0)
    players = tuple(Player(f"p{n}", name, chips) for n, name in enumerate(opening.names, 1))
    standing = Standing(opening.terms, opening.rules, players, players[0].id, last_id=len(players))
    totals = {player.id: chips for player in players}
    return standing, Line(0, opening, totals if chips else {}, totals)


def step(before: Standing, event: Event, ruling: Ruling) -> tuple[Standing, Line | None]:
    after = _mark_who_is_out(_apply(before, event, ruling))
    if isinstance(event, Hand) and not ruling.void:
        after = _pass_the_deal(before, replace(after, passed_over=()), event.dealer)
    after = _find_the_dealer(before, after)
    if not isinstance(event, LineEvent):
        return after, None
    was = {player.id: player for player in before.players}
    totals = {player.id: player.total for player in after.players}
    named = event.scores if isinstance(event, Hand) else _comer(event)
    changes = {each: totals[each] - (was[each].total if each in was else 0) for each in named}
    went_out = tuple(p.id for p in after.players if p.out and p.id in was and not was[p.id].out)
    return after, Line(
        ruling.position, event, changes, totals, went_out, ruling.struck, ruling.void
    )


def changes_from(scores: Mapping[str, Score], format_: Format, rules: Rules) -> dict[str, int]:
    """What a hand does to each total. `scores` are in seat order."""
    if format_ is Format.POOL:
        return {player: score.points for player, score in scores.items()}
    by_value = value_changes(scores, format_)
    return {each: change + by_value.get(each, 0) for each, change in _paid(scores, rules).items()}


def value_changes(scores: Mapping[str, Score], format_: Format) -> dict[str, int]:
    """The part of a hand's changes that value cards bring; empty when nobody collects."""
    held = {
        p: score.value_points for p, score in scores.items() if score.result.settles_value_cards
    }
    if format_ is Format.POOL or not any(held.values()):
        return {}
    return {player: own * len(held) - sum(held.values()) for player, own in held.items()}


def _paid(scores: Mapping[str, Score], rules: Rules) -> dict[str, int]:
    changes = dict.fromkeys(scores, 0)
    payees = [player for player, score in scores.items() if score.result is Result.WON]
    stopped = is_stopped_by_wrong_show([score.result for score in scores.values()], rules)
    if stopped:
        payees = [player for player, score in scores.items() if score.result.stayed_in]
    if not payees:
        return changes
    for player, score in scores.items():
        pays_each = stopped and score.result is Result.WRONG_SHOW
        changes[player] -= score.points * (len(payees) if pays_each else 1)
    for player, share in share_out(-sum(changes.values()), dict.fromkeys(payees, 1)).items():
        changes[player] += share
    return changes


def is_stopped_by_wrong_show(results: Collection[Result], rules: Rules) -> bool:
    return Result.WRONG_SHOW in results and rules.wrong_show_pays == "everyone"


def _apply(standing: Standing, event: Event, ruling: Ruling) -> Standing:
    match event:
        case Hand():
            return _play(standing, event, ruling)
        case Rejoin() | Arrival():
            return _come_in(standing, event, ruling)
        case Departure():
            return standing.with_player(replace(standing.player(event.player), left=True))
        case Renaming():
            return standing.with_player(replace(standing.player(event.player), name=event.name))
        case Reseating():
            seated = tuple(map(standing.player, event.order))
            return replace(standing, players=seated, dealer=event.dealer, passed_over=())
        case RuleChange():
            return replace(standing, rules=event.rules)
        case Split() | Finish() | Payment():
            return _settle(standing, event)
    assert_never(event)


def _settle(standing: Standing, event: Split | Finish | Payment) -> Standing:
    if isinstance(event, Split):
        return replace(standing, split=event)
    if isinstance(event, Finish):
        return replace(standing, stopped=True)
    payments = list(standing.payments)
    if event.paid:
        payments.append(event)
    elif (marked := replace(event, paid=True)) in payments:
        payments.remove(marked)
    return replace(standing, payments=tuple(payments))


def _play(standing: Standing, hand: Hand, ruling: Ruling) -> Standing:
    listed = replace(standing, hand_count=standing.hand_count + 1)
    if ruling.void:
        return listed
    counting = (p.id for p in standing.players if p.id in hand.scores and p.id not in ruling.struck)
    scores = {player: hand.scores[player] for player in counting}
    changes = changes_from(scores, standing.terms.format, standing.rules)
    played = standing.hands_played + 1
    players = (_scored(p, scores.get(p.id), changes.get(p.id, 0), played) for p in standing.players)
    return replace(listed, players=tuple(players), hands_played=played)


def _scored(player: Player, score: Score | None, change: int, hands_played: int) -> Player:
    if score is None or score.result is Result.SAT_OUT:
        return replace(player, in_last_hand=False, just_came_in=False)
    return replace(
        player,
        total=player.total + change,
        in_last_hand=True,
        lasted=hands_played,
        just_came_in=False,
        hands=player.hands + 1,
        wins=player.wins + (score.result is Result.WON),
        drops=player.drops + score.result.is_drop,
        points=player.points + score.points,
    )


def _come_in(standing: Standing, event: Rejoin | Arrival, ruling: Ruling) -> Standing:
    if isinstance(event, Arrival):
        not_yet_in = Player(event.player, event.name, entries=0, left=True)
        standing = replace(standing, players=(*standing.players, not_yet_in))
    if ruling.void:
        return standing
    player = standing.player(event.player)
    if standing.terms.format is Format.POOL:
        player = replace(player, total=event.start if ruling.start is None else ruling.start)
    return standing.with_player(
        replace(player, entries=player.entries + 1, left=False, just_came_in=True)
    )


def _pass_the_deal(before: Standing, after: Standing, from_player: str) -> Standing:
    """To the next seat still in, noting who misses their turn by going out just now."""
    was_in = {player.id for player in before.still_in}
    skipped = takewhile(lambda player: player.out, after.seats_after(from_player))
    passed_over = (*after.passed_over, *(each.id for each in skipped if each.id in was_in))
    return replace(after, dealer=after.next_in_after(from_player), passed_over=passed_over)


def _find_the_dealer(before: Standing, after: Standing) -> Standing:
    """Whoever goes out and comes back in one break keeps their turn to deal."""
    for turn, player in enumerate(after.passed_over):
        if not after.player(player).out:
            return replace(after, dealer=player, passed_over=after.passed_over[:turn])
    if after.still_in and after.player(after.dealer).out:
        noted = replace(after, passed_over=(*after.passed_over, after.dealer))
        return _pass_the_deal(before, noted, after.dealer)
    return after


def _comer(event: LineEvent) -> list[str]:
    return [event.player] if isinstance(event, Rejoin | Arrival) else []


def _mark_who_is_out(standing: Standing) -> Standing:
    """Being out follows from the totals alone, so a correction can put a player out or back in."""
    terms = standing.terms
    tie_break = terms.deals is not None and standing.hands_played >= terms.deals
    most = max((player.total for player in standing.players if not player.left), default=0)
    for player in standing.players:
        over = terms.out_at is not None and player.total >= terms.out_at
        out = player.left or over or (tie_break and player.total < most)
        if out != player.out:
            standing = standing.with_player(replace(player, out=out))
    return standing
