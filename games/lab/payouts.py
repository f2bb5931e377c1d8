"""What each seat paid for a hand, without the ledger's cost and without value cards."""

from checker.hands import best_grouping
from games.table.table import Table
from scorer.ledger.entries import Result
from scorer.ledger.scores import fixed_points


def payouts(table: Table) -> dict[int, int]:
    """The winner pays 0. Empty for a void hand."""

    def paid(seat: int, result: Result) -> int:
        if result is not Result.LOST:
            return fixed_points(result, table.rules)
        had_turn = table.seen_by(seat).had_turn
        return best_grouping(table.hands[seat], table.wild, table.rules, had_turn=had_turn).points

    return {seat: paid(seat, result) for seat, result in table.results.items()}
