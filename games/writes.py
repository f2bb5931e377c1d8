"""Starting, playing and ending a game, for pages and the API alike.

A write that takes an attempt returns the game as it then is. It may raise OutOfTurn, StaleVersion
or KeyReused, and then nothing has changed.
"""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from django.conf import settings
from django.utils import timezone

from checker.hands import Card
from games import reads, set_deals
from games.bots.levels import BOTS, Level, Paced, computer_moves
from games.bots.player import Bot
from games.models import PERSON, Game, HandRow, PhaseError, Status, WrongPhase, new_server_seed
from games.table.arranging import fitted
from games.table.match import deal_next, ledger_names, player_at, score_hand
from games.table.moves import Move
from games.table.shuffle import Seeds
from games.table.table import Table
from rummy_site.common import records
from rummy_site.common.codec import as_json, encode
from rummy_site.common.rates import Charge
from rummy_site.common.records import Attempt, PendingWrite
from scorer.ledger import limits
from scorer.ledger.entries import Finish, Format, Terms
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.opening import start_sheet
from scorer.ledger.replay import append, replay
from scorer.ledger.standing import Standing

MOST_OPPONENTS = 5
LONGEST_SEED = 1_000  # characters
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


_WRONG_PHASE_WHILE = {
    Status.WAITING: WrongPhase.DEAL_FIRST,
    Status.PLAYING: WrongPhase.HAND_IN_PLAY,
    Status.FINISHED: WrongPhase.MATCH_OVER,
}


def create_game(
    terms: Terms,
    opponents: Sequence[Level],
    preset: str = "standard",
    chosen: Mapping[str, Any] | None = None,
    idempotency_key: str | None = None,
    charge: Charge | None = None,
) -> Game:
    """Raises LedgerError, or RulesError for the house rules."""
    if not 1 <= len(opponents) <= MOST_OPPONENTS:
        raise LedgerError(Refusal.PLAYER_COUNT, "opponents", low=2, high=MOST_OPPONENTS + 1)
    opening = start_sheet(ledger_names(opponents), terms, preset, chosen)
    game = Game(
        standing_json=as_json(replay([opening]).standing),
        opponents=" ".join(map(Level, opponents)),
    )
    content = [encode(opening), game.opponents]
    return records.create_once(game, _no_rows, idempotency_key, content, charge)


def create_set_deal(
    name: str,
    idempotency_key: str | None = None,
    charge: Charge | None = None,
    *,
    is_first_try: bool = False,
) -> Game:
    """Already dealt, and it is the person's turn. `daily.writes` says which try is the first."""
    table = set_deals.dealt(name)
    game = Game(
        standing_json=as_json(set_deals.opening_of(name)),
        opponents=" ".join(set_deals.opponents_of(name)),
        status=Status.PLAYING.value,
        server_seed=table.seeds.server,
        hand_number=1,
        set_deal=name,
        is_first_try=is_first_try,
    )
    row = HandRow.of_deal(game, 1, table)
    return records.create_once(game, lambda _: row.save(), idempotency_key, name, charge)


def deal(game: Game, attempt: Attempt, seed: str) -> Game:
    """Deal, and play on to the person's turn or the end of the hand."""

    def compute() -> PendingWrite:
        _check_status(game, Status.WAITING)
        last_starter = HandRow.find(game.id, game.hand_number).starter if game.hand_number else None
        seeds = Seeds(game.server_seed, _as_utf8(seed[:LONGEST_SEED]))
        table = deal_next(game.standing, seeds, last_starter)
        row = HandRow.of_deal(game, game.hand_number + 1, table)
        return PendingWrite(_play_on(game, row, table, []), lambda _: row.save(force_insert=True))

    return records.update(game, attempt, compute)


def play(game: Game, attempt: Attempt, move: Move) -> Game:
    """The person's move, and the computers' replies. Raises IllegalMove."""

    def compute() -> PendingWrite:
        _check_status(game, Status.PLAYING)
        row = HandRow.find(game.id, game.hand_number)
        moves = row.moves[: game.move_count]
        fields = _play_on(game, row, row.dealt.after_all(moves).after(move), [*moves, move])
        # Not the arrangement or the hint's mark, which may have been saved meanwhile.
        changed = ["moves_json", "entry_json", "ended"]
        return PendingWrite(fields, lambda _: row.save(update_fields=changed))

    return records.update(game, attempt, compute)


def end_match(game: Game, attempt: Attempt) -> Game:
    """A hand in play is given up unscored, and its cards and seed stay hidden."""

    def compute() -> PendingWrite:
        _check_status(game, Status.WAITING, Status.PLAYING)
        return PendingWrite(fields_at_end(game.standing), _no_rows)

    return records.update(game, attempt, compute)


def delete_game(game: Game, version: int) -> None:
    records.delete(game, version)


def arrange(game: Game, hand_number: int, groups: Sequence[Sequence[Card]]) -> bool:
    """Whether it was saved, which it is while that hand is in play. `version` is left alone.

    A move may overtake the saving, so the groups are fitted to the cards that are now held.
    """
    view = reads.view_of(game) if hand_number == game.hand_number else None
    if view is None:
        return False
    row = HandRow.objects.filter(game=game, number=hand_number)
    return bool(row.update(arrangement_json=as_json(fitted(groups, view.cards))))


def note_hint(game: Game) -> None:
    """Marks the hand in play as played with hints. `version` is left alone."""
    if game.status == Status.PLAYING:
        row = HandRow.objects.filter(game=game, number=game.hand_number)
        row.exclude(hinted=True).update(hinted=True)


def _play_on(game: Game, row: HandRow, table: Table, moves: list[Move]) -> dict[str, Any]:
    """Fills in the row, after the computers have moved, and gives the game's new fields."""
    latest = table
    for reply, after in computer_moves(table, _computers(game), game.standing):
        moves.append(reply)
        latest = after
    row.moves_json = as_json(moves)
    fields = {"status": Status.PLAYING.value, "hand_number": row.number, "move_count": len(moves)}
    if not latest.is_over:
        return fields
    row.ended = timezone.now()
    return fields | fields_after_hand(game.standing, row, latest, is_last=bool(game.set_deal))


def _computers(game: Game) -> dict[int, Paced]:
    if game.set_deal:
        return set_deals.players(game.set_deal, game.levels)
    bots = {seat: _bot(level) for seat, level in game.levels.items()}
    return dict.fromkeys(bots, Paced(bots))


def _bot(level: Level) -> Bot:
    """Its chance owes nothing to the shuffle's seeds, so it can tell nothing of the cards."""
    return BOTS[level](Random(settings.SEED_SOURCE.getrandbits(128)))


def fields_after_hand(
    standing: Standing, row: HandRow, table: Table, *, is_last: bool = False
) -> dict[str, Any]:
    """Scores a hand that is over, in its row too."""
    if entry := score_hand(standing, table):
        row.entry_json = as_json(entry)
        standing = append(standing, entry)[0]
    is_decided = standing.finished or player_at(standing, PERSON).out
    if is_last or is_decided or row.number >= limits.MOST_HANDS:
        return {"hands_over": row.number, **fields_at_end(standing)}
    return {
        "hands_over": row.number,
        "standing_json": as_json(standing),
        "status": Status.WAITING.value,
        "server_seed": new_server_seed(),
    }


def fields_at_end(standing: Standing) -> dict[str, Any]:
    """Stopping is how a points match ends, so its leader wins. The others are won only in play."""
    if standing.terms.format is Format.POINTS and standing.hands_played:
        standing = append(standing, Finish())[0]
    return {"status": Status.FINISHED.value, "standing_json": as_json(standing)}


def _check_status(game: Game, *allowed: Status) -> None:
    if game.status not in allowed:
        raise PhaseError(_WRONG_PHASE_WHILE[Status(game.status)])


def _as_utf8(text: str) -> str:
    """UTF-8 has no lone surrogates. They become U+FFFD, as in a browser's TextEncoder."""
    return _LONE_SURROGATE.sub("\ufffd", text)


def _no_rows(_game: Game) -> None:
    return None
