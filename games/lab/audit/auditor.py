"""Verify one hand from its deal to its payments."""

from collections.abc import Mapping
from itertools import permutations

from .count import losers_points
from .follower import Follower
from .transcript import Breach, Scored, Transcript, Violation, require


def audit(transcript: Transcript) -> None:
    """Raises the first Violation, since all that follows one is in doubt."""
    table = Follower(transcript)
    table.compare(transcript.dealt)
    for number, move in enumerate(transcript.moves, 1):
        try:
            table.follow(move)
            table.compare(move.after)
        except Violation as violation:
            raise Violation(violation.breach, f"move {number}: {violation.detail}") from None
    require(table.turn is None, Breach.NEVER_ENDED, f"after {len(transcript.moves)} moves")
    _check_scores(table, transcript.scores)


def _check_scores(table: Follower, scores: Mapping[int, Scored]) -> None:
    results = {seat: scored.result for seat, scored in scores.items()}
    require(results == table.results, Breach.WRONG_RESULT, f"{results}, not {table.results}")
    points = {seat: _points(table, seat) for seat in scores}
    cap = max(table.rules.full_count, 2)  # a deal show costs 2, however low the cap
    for seat, scored in scores.items():
        detail = f"{scored.points}, not {points[seat]}, for {' '.join(table.hands[seat])}"
        detail = f"seat {seat} has {detail} with {table.cut} cut"
        require(scored.result != "lost" or scored.points <= cap, Breach.ABOVE_THE_CAP, detail)
        require(scored.points == points[seat], Breach.MISCOUNTED, detail)
    changes, due = {seat: each.change for seat, each in scores.items()}, _changes(table, points)
    require(changes == due, Breach.MISPAID, f"{changes}, not {due}")


def _points(table: Follower, seat: int) -> int:
    rules, result = table.rules, table.results[seat]
    if result == "lost" and "won" in table.results.values():
        cards = tuple(table.hands[seat])
        return losers_points(cards, table.reader, had_turn=bool(table.acts[seat]))
    drops = {"first_drop": rules.first_drop, "middle_drop": rules.middle_drop}
    return rules.wrong_show if result == "wrong_show" else drops.get(result, 0)


def _changes(table: Follower, points: Mapping[int, int]) -> dict[int, int]:
    ends = dict(sorted(table.results.items()))
    payees = [seat for seat, end in ends.items() if end == "won"]
    payees = payees or [seat for seat, end in ends.items() if end == "lost"]
    changes = {s: -points[s] * (len(payees) if ends[s] == "wrong_show" else 1) for s in ends}
    pot = -sum(changes.values())
    for place, seat in enumerate(payees):
        changes[seat] += pot // len(payees) + (place < pot % len(payees))
    stayed = [seat for seat, end in ends.items() if not end.endswith("drop")]
    for holder, payer in permutations(stayed, 2):
        value = table.reader.value(tuple(table.hands[holder]))
        changes[holder] += value
        changes[payer] -= value
    return changes
