"""The file of a phone's games."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace

from django.conf import settings
from django.core.exceptions import PermissionDenied

from games.models import Game, HandRow, Status
from games.reads import arrangement_of
from rummy_site.common.codec import as_json
from scorer.exports.writing import json_list

from .entries import FORMAT_VERSION, VERSION_FIELD, GameEntry, HandEntry, moves_text


def export_games(games: Iterable[Game]) -> bytes:
    """Only on a phone, whose owner could read the seeds anyway. A server's stay secret."""
    if not settings.ON_DEVICE:
        raise PermissionDenied
    entries = json_list("entries", (as_json(each) for game in games for each in _entries(game)))
    return f'{{\n  "{VERSION_FIELD}": {FORMAT_VERSION},\n{entries}\n}}\n'.encode()


def hand_entry(row: HandRow) -> HandEntry:
    return HandEntry(
        row.server_seed,
        json.loads(row.player_seed_json),
        moves_text(row.moves),
        hinted=row.hinted,
        ended=row.ended.isoformat() if row.ended else "",
    )


def _entries(game: Game) -> Iterator[GameEntry | HandEntry]:
    yield GameEntry(
        id=game.id,
        created=game.created.isoformat(),
        updated=game.updated.isoformat(),
        terms=game.standing.terms,
        rules=game.standing.rules,
        opponents=tuple(game.levels.values()),
        server_seed=game.server_seed,
        finished=game.status == Status.FINISHED,
        set_deal=game.set_deal,
        first_try=game.is_first_try,
    )
    for row in HandRow.objects.filter(game=game).order_by("number"):
        in_play = row.arrangement_json and not game.hand_is_over(row.number)
        yield replace(hand_entry(row), arrangement=arrangement_of(game) if in_play else ())
