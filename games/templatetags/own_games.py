"""This browser's games and its record, for the home page and the lobby."""

from django import template

from games.friends.members import club_name
from games.models import WATCHER, Game, Status
from games.reads import LevelRecord, record_by_level
from games.sentences import level_name, seat_name
from games.sentences.set_deals import game_name
from rummy_site.common.records import owned_by

register = template.Library()
register.filter(game_name)
register.filter(club_name)


@register.simple_tag(takes_context=True)
def own_games(context: template.RequestContext, most: int, only_unfinished: bool) -> list[Game]:
    """The latest first."""
    games = owned_by(context.request, Game)
    return list((games.exclude(status=Status.FINISHED) if only_unfinished else games)[:most])


@register.simple_tag(takes_context=True)
def own_record(context: template.RequestContext) -> list[tuple[str, LevelRecord]]:
    """Every level, or none until a hand has been played."""
    record = record_by_level(context.request)
    has_played = any(tally.hands for tally in record.values())
    return [(level_name(level), tally) for level, tally in record.items() if has_played]


@register.filter
def opponents(game: Game) -> str:
    """At a table of people, everyone."""
    people = [seat_name(game, seat, WATCHER) for seat in game.company.people if game.with_friends]
    seated = game.levels.items()
    computers = (f"{seat_name(game, seat)} ({level_name(level)})" for seat, level in seated)
    return ", ".join([*people, *computers])
