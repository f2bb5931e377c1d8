"""Plays a saved game again by the table's own rules, which is the only way that it gets a score."""

from collections.abc import Iterator
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from checker.hands import RulesError, check_table_size
from games import progress, set_deals
from games.models import PERSON, Game, HandRow, Status
from games.table.arranging import fitted
from games.table.match import deal_next, ledger_names
from games.table.shuffle import Seeds
from rummy_site.common.codec import as_json
from scorer.exports.reading import read_time
from scorer.ledger.entries import Opening
from scorer.ledger.errors import LedgerError
from scorer.ledger.restore import restore

from .entries import GameEntry, HandEntry, read_move
from .reading import SavedGame


class BadGame(ValueError):
    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def opened(entry: GameEntry) -> Game:
    """The game before its first deal, unsaved. Raises BadGame."""
    names = ledger_names(entry.opponents)
    try:
        check_table_size(len(names), entry.rules)
        standing = restore([Opening(entry.terms, entry.rules, names)]).standing
    except (LedgerError, RulesError):
        raise BadGame(_("Its format or its rules don’t fit its table.")) from None
    return Game(
        id=entry.id,
        created=past_time(entry.created),
        standing_json=as_json(standing),
        opponents=" ".join(entry.opponents),
        server_seed=entry.server_seed,
        set_deal=entry.set_deal,
        is_first_try=entry.first_try,
    )


def past_time(text: str) -> datetime:
    """A game dated in the future would stay at the top of the list. Raises BadGame."""
    try:
        return min(read_time(text), timezone.now())
    except LedgerError:
        raise BadGame(_("Its dates can’t be read.")) from None


def replay_on(game: Game, saved: SavedGame) -> Iterator[HandRow]:
    """Moves `game` on by a hand for each row, and saves nothing. Raises BadGame.

    After any row, the game is one that could have been reached by playing.
    """
    if game.set_deal and not _is_that_deal(game, saved):
        raise BadGame(_("Its cards or its table are not those of the deal that it names."))
    starter = HandRow.find(game.id, game.hands_over).starter if game.hands_over else None
    game.status = Status.WAITING.value  # A hand in play is dealt again.
    for number in range(game.hands_over + 1, len(saved.hands) + 1):
        if game.status != Status.WAITING:
            reason = _("Hand %(hand)d can’t follow the one before it.")
            raise BadGame(reason % {"hand": number})
        row = _replay_hand(game, saved.hands[number - 1], number, starter)
        starter = row.starter
        if game.status == Status.WAITING:
            following = saved.hands[number] if number < len(saved.hands) else saved.entry
            game.server_seed = following.server_seed
        yield row
    if saved.entry.finished and game.status != Status.FINISHED:
        vars(game).update(progress.fields_at_end(game.standing))


def _is_that_deal(game: Game, saved: SavedGame) -> bool:
    name = game.set_deal
    return (
        [Seeds(hand.server_seed, hand.player_seed) for hand in saved.hands]
        == [set_deals.dealt(name).seeds]
        and saved.entry.opponents == set_deals.opponents_of(name)
        and saved.entry.terms == set_deals.TERMS
        and saved.entry.rules == set_deals.dealt(name).rules
    )


def _replay_hand(game: Game, hand: HandEntry, number: int, last_starter: int | None) -> HandRow:
    table = deal_next(game.standing, Seeds(hand.server_seed, hand.player_seed), last_starter)
    row = HandRow.of_deal(game, number, table)
    row.hinted, row.hinted_seats = hand.hinted, str(PERSON) if hand.hinted else ""
    moves = []
    for place, text in enumerate(hand.move_texts, 1):
        try:
            moves.append(read_move(text))
            table = table.after(moves[-1])
        except ValueError:
            reason = _("Move %(move)d of hand %(hand)d is not legal.")
            raise BadGame(reason % {"move": place, "hand": number}) from None
    row.moves_json = as_json(moves)
    game.server_seed, game.hand_number, game.move_count = hand.server_seed, number, len(moves)
    if table.is_over:
        row.ended = past_time(hand.ended) if hand.ended else None
        vars(game).update(progress.fields_after_hand(game, row, table))
    elif table.turn == PERSON:
        game.status = Status.PLAYING.value
        if hand.arrangement:
            groups = fitted(hand.arrangement, table.hands[PERSON])
            row.arrangement_json = as_json({str(PERSON): groups})
    else:
        raise BadGame(_("Hand %(hand)d stops on a computer’s turn.") % {"hand": number})
    return row
