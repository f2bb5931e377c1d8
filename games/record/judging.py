"""Works out what the record lacks, a little in each request, and stores it.

It is done when the record is looked at, so that no move's reply waits for a review.
"""

from django.db.models import QuerySet

from checker.hands.steps import Allowance
from games import set_deals
from games.coach.review import STEPS_A_REVIEW, review
from games.models import PERSON, Game, HandRow
from games.table.moves import Act
from games.table.table import MISSES_TO_DROP
from rummy_site.common.codec import as_json

from .facts import Findings, latest_days, latest_hands

# No review is begun after these. Each has its whole allowance, so it agrees with the review's page.
STEPS_A_REQUEST = 300_000
_STEPS_A_REPLAY = 10_000  # for reading and storing a hand, which spends none of its own
_DAYS_A_REQUEST = 3


def catch_up(games: QuerySet[Game]) -> None:
    days = [game for game in latest_days(games) if not game.computer_json]
    for game in days[:_DAYS_A_REQUEST]:
        outcome = set_deals.computer_outcome(game.set_deal)
        Game.objects.filter(pk=game.id).update(computer_json=as_json(outcome))
    if len(days) <= _DAYS_A_REQUEST:
        review_some(games)


def review_some(games: QuerySet[Game]) -> None:
    """The latest first."""
    left = STEPS_A_REQUEST
    for waiting in (row for row in latest_hands(games) if not row.findings_json):
        allowance = Allowance(STEPS_A_REVIEW)
        for row in (stored := HandRow.objects.filter(pk=waiting.pk)):  # None, if just deleted.
            stored.update(findings_json=as_json(_findings(row, allowance)))
        left -= _STEPS_A_REPLAY + STEPS_A_REVIEW - allowance.left
        if left <= 0:
            return


def _findings(row: HandRow, allowance: Allowance) -> Findings:
    marks = review(row.dealt, row.moves, PERSON, row.standing, allowance)
    table = row.dealt.after_all(row.moves)
    decisions = sum(step.seat == PERSON and step.act is not Act.MISS for step in table.history)
    missed_out = table.misses.get(PERSON) == MISSES_TO_DROP
    return Findings(decisions, len(marks), not allowance.has_run_out, missed_out)
