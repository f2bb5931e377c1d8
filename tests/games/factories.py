"""Stored games for tests, made through the same writes as real ones."""

from itertools import count
from random import Random

from games import reads, writes
from games.bots.levels import BOTS, Level
from games.models import Game
from games.table.match import deal_next
from games.table.shuffle import Seeds
from rummy_site.common.records import Attempt
from scorer.ledger.entries import Format
from scorer.ledger.opening import make_terms


def make_game(format="points", opponents=("easy",), preset="standard", rules=None, **terms):  # noqa: A002
    levels = [Level(each) for each in opponents]
    return writes.create_game(make_terms(Format(format), **terms), levels, preset, rules)


def seed_for(game, wanted):
    """A player's seed whose first deal the test wants. Only a test can know the server's."""
    seeds = (Seeds(game.server_seed, str(number)) for number in count())
    return next(each.player for each in seeds if wanted(deal_next(game.standing, each, None)))


def deal(game, seed="seed"):
    return writes.deal(game, Attempt(game.version), seed)


def dealt_game(*arguments, wanted=lambda table: True, **options):
    """A first hand that the person starts, so no computer has moved."""
    game = make_game(*arguments, **options)
    return deal(game, seed_for(game, lambda table: table.turn == 0 and wanted(table)))


def play(game, *moves):
    for move in moves:
        game = writes.play(game, Attempt(game.version), move)
    return game


def sensible_move(game):
    return BOTS[Level.MEDIUM](Random(game.version)).choose(reads.view_of(game))


def play_out(game):
    """The game once the hand in play is over."""
    while game.status == "playing":
        game = play(game, sensible_move(game))
    return game


def stored(game):
    return Game.find(game.id)
