"""A small site with every format, variant and kind of entry, written as real ones are."""

from datetime import date

from django.test import Client

from checker.hands import PRESETS, parse_cards, parse_groups, parse_wild
from games import reads as game_reads
from games import writes as game_writes
from games.friends.gestures import Reaction, make_gesture
from games.models import FirstTry, Game
from games.record import judging
from games.table.moves import DRAW_CLOSED, DROP, MISS
from rummy_site.common.records import Attempt
from rummy_site.common.records.models import Ownership
from rummy_site.common.records.owners import COOKIE_NAME
from rummy_site.common.records.tokens import digest
from scorer import writes
from scorer.clubs import past
from scorer.clubs import writes as club_writes
from scorer.ledger import actions
from scorer.ledger.entries import Result
from scorer.ledger.scores import Claim
from scorer.ledger.settlement import transfers
from scorer.models import Sheet
from tests.games import factories as games
from tests.games.friends import factories as tables
from tests.scorer.clubs import factories as clubs
from tests.scorer.factories import act, claims, make_sheet, play

OWNER_COOKIE = "c0ffee" * 6 + "0123"
CREATION_KEY = "the-same-sheet-however-often-it-is-sent"
NEW_SHEET = {"format": "pool", "out_at": 201, "players": ["Asha", "Bala"]}
ARRANGED = {0: 4, 1: 6}  # at the table of people, the size of each seat's first group
HAND_KEY = "the-first-hand"
FIRST_HAND = {"version": 1, "results": {"p1": {"result": "won"}, "p2": {"result": "first_drop"}}}


def make_site():
    """Its sheets and games, each by name, which the browser with OWNER_COOKIE owns; and a club."""
    sheets = {make.__name__: make() for make in _SHEETS}
    matches = {make.__name__: make() for make in _GAMES}
    club = family_club()
    matches["clubs_table"] = clubs_table(club)
    for record in (*sheets.values(), *matches.values()):
        Ownership.objects.create(browser=digest(OWNER_COOKIE), record_id=record.id, key=record.key)
    return sheets, matches, clubs.now(club)


def family_club():
    """With a guest, a kitty, a past result, each kind of payment, and a count sent in."""
    club = clubs.make_club(["Asha", "Bala", "चित्रा"], currency="₹", round_to=5)
    done = clubs.play_game(club, "m1", "m2", "m3", how=clubs.setup(point_value=100, kitty=10_00))
    act(done, actions.mark_paid, "p2", "p1")
    past.add(club, [past.PastResult(date(2025, 1, 4), {"Bala": 7_00, "Asha": -7_00})], {}, False)
    for amount in (3_00, 4_00):
        clubs.pay(club, "m3", "m1", amount)
    clubs.change(club, club_writes.take_back, club.payments.get(amount=4_00).pk)
    playing = clubs.start(club, "m2", guests=("Zoya",))
    writes.propose(playing, "p1", Claim(Result.LOST, 42))
    return clubs.now(club)


def owner():
    client = Client()
    client.cookies[COOKIE_NAME] = OWNER_COOKIE
    return client


def post(path, body, key="", idempotency_key=""):
    headers = {"Authorization": key and f"Bearer {key}", "Idempotency-Key": idempotency_key}
    sent = {name: value for name, value in headers.items() if value}
    return Client().post(f"/api/v1/{path}", body, "application/json", headers=sent)


def _correct(sheet, number, on_conflict=None, **results):
    scores = claims(**results) if results else None
    return writes.correct_hand(sheet, Attempt(sheet.version), number, scores, None, on_conflict)


def _counted(text, **more):
    return Claim(Result.LOST, cards=tuple(parse_cards(text)), **more)


def points_settled():
    names = ("आशा", 'Bala "B", Jr', "=Chitra")
    sheet = make_sheet("points", names, "online", point_value=50, kitty=1000)
    cards = _counted("5H 6H 7H 8H 2S 3S 4S KC KD KS 9C 9D 4C")
    sheet = play(sheet, parse_wild("JC"), p1="won", p2=cards, p3="first_drop")
    sheet = act(sheet, actions.arrive, "Dev")
    half = Claim(Result.LOST, 20, deal_show=True)
    sheet = play(sheet, p1="sat_out", p2="won", p3=half, p4="middle_drop")
    sheet = act(sheet, actions.rename, "p4", "Devi")
    sheet = act(sheet, actions.reseat, ["p2", "p1", "p4", "p3"], "p4")
    sheet = act(sheet, actions.leave, "p3")
    sheet = act(sheet, actions.change_rules, PRESETS["standard"])
    sheet = play(sheet, p1=30, p2=12, p4="won")
    sheet = act(play(sheet, p1="won", p2=80, p4=80), actions.undo)
    sheet = act(sheet, actions.finish)
    first = transfers(sheet.standing)[0]
    return act(sheet, actions.mark_paid, first.payer, first.payee)


def pool_split():
    sheet = make_sheet("pool", 3, entry=10_000, kitty=500)
    sheet = play(sheet, p1="won", p2=80, p3=25)
    sheet = play(sheet, p1=10, p2=30, p3="won")
    sheet = act(sheet, actions.rejoin, "p2")
    sheet = play(sheet, p1="middle_drop", p2="won", p3="first_drop")
    sheet = _correct(sheet, 1, "keep", p1="won", p2=60, p3=25)
    return act(sheet, actions.split, "drops")


def pool_recomputed():
    sheet = make_sheet("pool", 3, entry=5_000)
    sheet = play(sheet, p1="won", p2=70, p3=10)
    sheet = play(sheet, p1=15, p2=25, p3="won")
    sheet = play(sheet, p1="won", p2=4, p3=33)
    sheet = play(sheet, p1=2, p2="won", p3=6)
    sheet = act(act(_correct(sheet, 4), actions.undo), actions.redo)
    return _correct(sheet, 1, "recompute", p1="won", p2=80, p3=10)


def deals_strict():
    sheet = make_sheet("deals", 3, "strict", deals=2, entry=2_000)
    groups = parse_groups("2S 3S 5S | 4H 5H 6H | KC KD KS | 9C 9D 9S 9H")
    show = Claim(Result.WRONG_SHOW, groups=groups, finish=parse_cards("QD")[0])
    sheet = play(sheet, parse_wild("7C"), p1=0, p2=show, p3=0)
    return play(sheet, p1=44, p2=8, p3="won")


def paplu():
    sheet = make_sheet("points", 3, "home", point_value=100)
    return play(sheet, p1=Claim(Result.WON, value_points=10), p2=35, p3="first_drop")


def ten_cards():
    sheet = make_sheet("pool", 2, "ten", out_at=61)
    return play(sheet, parse_wild("PJ"), p1=_counted("2S 3S 4S 7H 7D 7C KC QD 5H 3D"), p2="won")


def twenty_one_cards():
    sheet = make_sheet("deals", 2, "twenty_one", deals=3)
    cards = _counted("2S 3S 4S 5H 6H 7H 9D 10D JD KC KD KS 7C 8C 9C 4D 4H 4C QS 2H 6D")
    return play(sheet, parse_wild("8C"), p1="won", p2=cards)


def with_receipts():
    made = post("sheets/", NEW_SHEET, idempotency_key=CREATION_KEY).json()
    post(f"sheets/{made['id']}/hands/", FIRST_HAND, made["key"], HAND_KEY)
    return Sheet.find(made["id"])


def not_dealt():
    return games.make_game("pool", ("easy", "medium", "hard"))


def mid_hand():
    game = games.deal(games.play(games.dealt_game("points", ("easy",)), DROP))
    game = games.play(game, DRAW_CLOSED)
    cards = game_reads.view_of(game).cards
    game_writes.arrange(game, game.hand_number, [cards[:4], cards[4:]])
    return game


def deals_played_out():
    return games.play_out(games.dealt_game("deals", ("medium",), deals=1))


def paplu_ended():
    game = games.play_out(games.dealt_game("points", ("easy", "easy"), "home"))
    return game_writes.end_match(game, Attempt(game.version))


def ten_cards_between_hands():
    return games.play_out(games.play(games.dealt_game("pool", ("hard",), "ten"), MISS))


def twenty_one_mid_hand():
    return games.play(games.dealt_game("points", ("easy",), "twenty_one"), DRAW_CLOSED)


def daily_deal_reviewed():
    game = game_writes.create_set_deal("2026-12-31", is_first_try=True)
    FirstTry.objects.create(browser=digest(OWNER_COOKIE), day=game.daily_date)
    game_writes.note_hint(game)
    game = games.play_out(game)
    judging.catch_up(Game.objects.filter(pk=game.id))
    return game


def first_game_mid_hand():
    return games.play(game_writes.create_set_deal("first"), DRAW_CLOSED)


def people_mid_hand():
    """Chitra is away, and it is the host's turn. A clock would have run out by the next release."""
    game = tables.dealt_table("pool", 3, ["easy"], clock=None, hints=True, rules={"drops": False})
    game = tables.idle_turns(tables.leave(game, 2), 2)
    for seat, size in ARRANGED.items():
        cards = game_reads.view_of(game, seat).cards
        game_writes.arrange(game, game.hand_number, [cards[:size], cards[size:]], seat)
    game_writes.note_hint(game)
    return make_gesture(game, 1, Reaction.GOOD_LUCK, looking=False)


def clubs_table(club):
    """Two members and a guest, who sat the second hand out."""
    game = tables.sit(tables.sit(tables.open_table(people=3, club=club.id), "Bala"), "Uma")
    game = tables.leave(tables.won_by(tables.deal_first(game), 1), 2)
    return tables.end(tables.won_by(tables.ready(game), 1))


_SHEETS = (
    points_settled,
    pool_split,
    pool_recomputed,
    deals_strict,
    paplu,
    ten_cards,
    twenty_one_cards,
    with_receipts,
)
_GAMES = (
    not_dealt,
    mid_hand,
    deals_played_out,
    paplu_ended,
    ten_cards_between_hands,
    twenty_one_mid_hand,
    daily_deal_reviewed,
    first_game_mid_hand,
    people_mid_hand,
)
