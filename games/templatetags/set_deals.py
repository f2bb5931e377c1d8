"""Today's deal, for the lobby, a result and the record."""

from typing import Any

from django import template

from games.daily import reads
from games.models import Game, HandRow
from games.sentences import set_deals as sentences

register = template.Library()
register.filter(sentences.day_name)
register.filter(sentences.outcome_phrase)
register.filter(reads.own_outcome)


@register.simple_tag(takes_context=True)
def tried_days(context: template.RequestContext) -> list[reads.TriedDay]:
    return reads.tried_days(context.request)


@register.simple_tag
def daily_result(game: Game) -> dict[str, Any]:
    """Empty until the try is over."""
    if not (computer := reads.computer_outcome(game)):
        return {}
    row = HandRow.find(game.id, 1)
    own, hinted = reads.own_outcome(game, row), bool(row.hinted)
    result: dict[str, Any] = {"own": own, "computer": computer, "hinted": hinted}
    if own:
        result["comparison"] = sentences.comparison_sentence(own, computer)
    if own and game.is_first_try:
        result["shared"] = sentences.shared_text(game.set_deal, own, hinted=hinted)
    return result
