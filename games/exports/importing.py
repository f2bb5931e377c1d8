"""Brings a file's games onto this phone, a few seconds' work at a time.

The phone answers one request at a time, and a browser stops a worker that stays busy. A game
keeps its id, so one that is already here is never doubled, and is only ever moved forward.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from time import monotonic

from django.db import transaction
from django.utils.translation import gettext as _

from games import reads
from games.models import Game, HandRow, Status
from rummy_site.common.records.models import record_models

from .reading import SavedGame
from .replaying import BadGame, opened, past_time, replay_on
from .writing import hand_entry

SECONDS_A_PART = 3.0


@dataclass(frozen=True)
class Part:
    done: int  # of the file's games, counted from its first
    notes: list[str]  # on those that were left out


def import_part(games: Sequence[SavedGame], start: int, own: Callable[[Game], object]) -> Part:
    """Goes on from game `start`, by at least one hand. `own` lists a game for this browser."""
    deadline = monotonic() + SECONDS_A_PART
    notes: list[str] = []
    reads.forget_past_hands()
    for place in range(start, len(games)):
        try:
            if not _bring_in(games[place], own, deadline):
                return Part(place, notes)
        except BadGame as error:
            sentence = _("Game %(game)d of the file was left out. %(reason)s")
            notes.append(sentence % {"game": place + 1, "reason": error.reason})
        if monotonic() >= deadline:
            return Part(place + 1, notes)
    return Part(len(games), notes)


def _bring_in(saved: SavedGame, own: Callable[[Game], object], deadline: float) -> bool:
    """Whether all of it is now here."""
    game = Game.objects.filter(pk=saved.entry.id).first()
    if game and not _goes_further(saved, game):
        return True
    game = game or _new_game(saved)
    rows, is_whole = [], True
    for row in replay_on(game, saved):
        rows.append(row)
        goes_on = game.status == Status.WAITING and row.number < len(saved.hands)
        if goes_on and monotonic() >= deadline:
            is_whole = False
            break
    game.version += 1  # So a table that is open in another tab is stale.
    game.updated = past_time(saved.entry.updated)
    with transaction.atomic():
        game.save()
        if rows:
            replaced = HandRow.objects.filter(game=game, number__gte=rows[0].number)
            # A hint that was taken here stays taken.
            if replaced.filter(hinted=True).exists():
                rows[0].hinted = True
            replaced.delete()
            HandRow.objects.bulk_create(rows)
        own(game)
    return is_whole


def _new_game(saved: SavedGame) -> Game:
    # Owners name a record by its id alone, so this one would take a sheet's key away.
    if any(model._default_manager.filter(pk=saved.entry.id).exists() for model in record_models()):
        raise BadGame(_("Its id belongs to something else on this phone."))
    game = opened(saved.entry)
    # Two phones may each have had a first try. This one's goes on counting.
    if game.is_first_try and Game.objects.filter(set_deal=game.set_deal, is_first_try=True):
        game.is_first_try = False
    return game


def _goes_further(saved: SavedGame, game: Game) -> bool:
    """Raises BadGame if the two have parted ways."""
    agree, more_moves = True, 0
    # Each hand's seed is drawn as the one before it ends, so copies that share it share its past.
    if shared := min(game.hand_number, len(saved.hands)):
        here, there = hand_entry(HandRow.find(game.id, shared)), saved.hands[shared - 1]
        ours, theirs = here.move_texts, there.move_texts
        same_deal = (here.server_seed, here.player_seed) == (there.server_seed, there.player_seed)
        agree = same_deal and ours[: len(theirs)] == theirs[: len(ours)]
        more_moves = len(theirs) - len(ours)
    lead = (len(saved.hands) - game.hand_number, more_moves)
    is_over = game.status == Status.FINISHED
    if not agree or (is_over and lead > (0, 0)):
        raise BadGame(_("It went differently on this phone, and this phone’s copy was kept."))
    return lead > (0, 0) or (lead == (0, 0) and saved.entry.finished and not is_over)
