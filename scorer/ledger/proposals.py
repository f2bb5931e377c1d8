"""Counts that players send in for the hand in play. They are no entries, and count for nothing."""

from collections.abc import Mapping
from dataclasses import dataclass

from checker.hands import HandError, Rules, Wild, jokers_for, parse_wild, value_cards_for

from .entries import Result, Score
from .errors import LedgerError, Refusal
from .scores import Claim, ImpossibleCards, score_claim
from .standing import Standing


@dataclass(frozen=True)
class SentCount:
    claim: Claim
    score: Score  # what it comes to under its own wild card
    wild: str = ""  # as the picker writes it; empty if none was named


Proposals = Mapping[str, SentCount]  # by player, in the order in which they came


def propose(standing: Standing, player_id: str, claim: Claim, wild: str) -> SentCount:
    """Judged alone, as the hand's other results may be missing or wrong."""
    if standing.finished:
        raise LedgerError(Refusal.SHEET_FINISHED)
    if (player := standing.player(player_id)).out:
        raise LedgerError(Refusal.PLAYER_NOT_IN, "result", player.id, name=player.name)
    try:
        jokers_for(wild_of(wild), standing.rules)
    except HandError as error:
        raise ImpossibleCards(error, "wild", player.id) from error
    return SentCount(claim, score_claim(standing, player.id, claim, wild_of(wild)), wild)


def wild_of(named: str) -> Wild:
    return parse_wild(named) if named else None


def outlast(before: Standing, after: Standing) -> bool:
    """Whether counts that were sent before a change still fit the hand in play."""
    return (before.break_id, before.rules) == (after.break_id, after.rules) and not after.finished


def first_wild(proposals: Proposals) -> str:
    return next((each.wild for each in proposals.values() if each.wild), "")


def rival_winners(scores: Mapping[str, Score]) -> list[str]:
    winners = [player for player, score in scores.items() if score.result is Result.WON]
    return winners if len(winners) > 1 else []


def rival_wilds(proposals: Proposals, rules: Rules) -> dict[str, Wild]:
    """By player, if any two differ. A card and its bare rank may mean the same."""
    named = {player: wild_of(each.wild) for player, each in proposals.items() if each.wild}
    meanings = {(jokers_for(wild, rules), value_cards_for(wild, rules)) for wild in named.values()}
    return named if len(meanings) > 1 else {}
