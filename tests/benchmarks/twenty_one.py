"""The 21-card part of `bench_hands`, in CPU time: counts, slow hands and computers' turns."""

from random import Random
from statistics import fmean

from checker.hands import CARDS, PRESETS, Card, best_grouping, copies_of, parse_cards, resolve_rules
from games.bots.levels import BOTS, Level
from games.table.match import deal_next
from games.table.shuffle import Seeds
from scorer.ledger.entries import Format, Terms
from scorer.ledger.fold import open_sheet
from scorer.ledger.opening import start_sheet
from tests.checker.hands.deals import HARD_KINDS, random_deal, three_lives

from .timing import cpu_seconds, duration, percentile, report

RULES = PRESETS["twenty_one"]
HANDS = 300
TURNS = 200
CLIMB_STEPS = 150
CLIMB_SECONDS = 1
CLIMBED_RULES = {
    "twenty_one": RULES,
    "melds safe without a pure sequence": resolve_rules(
        "twenty_one", {"without_pure": "melds_safe", "pure_only": "nothing_safe"}
    ),
}
# The cut card and the hand. Longer climbs ended on the first two. The third has seven jokers, one
# short of a special show, which would need no search.
CLIMB_STARTS = (
    ("3H", "JS AD AC 2C 2C 3C 3C 3C 4C 4C 5C 5C 6C 6C 7C 8C 9C 10C JC QC KC"),
    ("9C", "2S 3S 3S 3S 4S 4S 5S 5S 6S 7S 8S 8S 9S 9S 10S 10H 5D 9D 9D AC PJ"),
    ("9C", "AS 2S 3S 4S 5S 6S 7S 8S 10S JS QS KS 5S 6S 9S 9S 9H 9C 8C 10C PJ"),
)


def count_seconds(cards, wild, rules):
    return cpu_seconds(lambda: best_grouping(cards, wild, rules).groups)


def spread(times):
    return map(duration, (fmean(times), percentile(times, 0.99), max(times)))


def dealt_times(deal):
    chance = Random(1)
    hands = (deal(chance, RULES, RULES.hand_size) for _ in range(HANDS))
    return [count_seconds([*map(Card, cards)], Card(wild), RULES) for cards, wild in hands]


def climb(cards, wild, rules):
    """Change one card at a time, and keep each change that makes the count slower."""
    chance, slowest = Random(1), count_seconds(cards, wild, rules)
    spent = slowest
    for _ in range(CLIMB_STEPS):
        tried = chance.sample(cards, len(cards) - 1)
        tried.append(chance.choice([c for c in CARDS if tried.count(c) < copies_of(c, rules)]))
        spent += (took := count_seconds(tried, wild, rules))
        if took > slowest:
            cards, slowest = tried, took
        if spent > CLIMB_SECONDS:
            break
    return duration(slowest), " ".join(sorted(cards, key=lambda card: card.place))


def turn_times(level):
    """A turn is all of one seat's choices, from its draw to its discard."""
    standing, _ = open_sheet(start_sheet(["A", "B", "C"], Terms(Format.POINTS), "twenty_one"))
    times = []
    while len(times) < TURNS:
        table = deal_next(standing, Seeds("bench", str(len(times))), None)
        bots, last = {seat: BOTS[level](Random(seat)) for seat in table.hands}, None
        while (seat := table.turn) is not None and (len(times) < TURNS or seat == last):
            took, move = timed_choice(bots[seat], table.seen_by(seat), standing)
            times.append(took + (times.pop() if seat == last else 0))
            table, last = table.after(move), seat
    return times


def timed_choice(bot, view, standing):
    moves = []
    return cpu_seconds(lambda: moves.append(bot.choose(view, standing))), moves[0]


def main():
    kinds = {"random deals": random_deal, **HARD_KINDS, "three_lives": three_lives}
    report(
        "21 cards, laid out (goals: mean 2 ms, p99 25 ms)",
        ["Hands", "Mean", "p99", "Worst"],
        [(name, *spread(dealt_times(deal))) for name, deal in kinds.items()],
    )
    report(
        "The slowest 21 cards found (goal: 250 ms)",
        ["Rules", "Cut", "Time", "Hand"],
        [
            (name, cut, *climb(list(parse_cards(start)), Card(cut), rules))
            for name, rules in CLIMBED_RULES.items()
            for cut, start in CLIMB_STARTS
        ],
    )
    report(
        "A computer's turn at 21 cards (goal: p99 200 ms)",
        ["Level", "Mean", "p99", "Worst"],
        [(level, *spread(turn_times(level))) for level in Level],
    )
