"""How long a count takes, beside the exhaustive search of the tests."""

from random import Random
from statistics import fmean

from checker.hands import PRESETS, Card, best_grouping
from tests.checker.hands import exhaustive
from tests.checker.hands.deals import HARD_KINDS, random_deal

from . import twenty_one
from .timing import duration, percentile, report, seconds_each

HANDS = 3000
SLOW_HANDS = 15


def dealt(deal, rules, size, count=HANDS):
    chance = Random(1)
    hands = (deal(chance, rules, size) for _ in range(count))
    return [([Card(code) for code in cards], Card(wild), rules) for cards, wild in hands]


def row(name, hands, slow=None):
    times = seconds_each(lambda hand: best_grouping(*hand), hands)
    laid_out = seconds_each(lambda hand: best_grouping(*hand).groups, hands, rounds=1)
    figures = fmean(times), percentile(times, 0.99), max(times), fmean(laid_out)
    ratio = "-"
    if slow:
        slow_times = seconds_each(lambda hand: slow(*hand), hands[:SLOW_HANDS], rounds=1)
        ratio = f"{fmean(slow_times) / fmean(times):,.0f}×"
    return name, *map(duration, figures), ratio


def measure(title, rules, size, slow=None, count=HANDS):
    kinds = {"random deals": random_deal, **HARD_KINDS}
    rows = [row(name, dealt(deal, rules, size, count), slow) for name, deal in kinds.items()]
    report(title, ["Hands", "Mean", "p99", "Worst", "Mean, laid out", "Against exhaustive"], rows)


if __name__ == "__main__":
    standard = PRESETS["standard"]
    measure("13 cards (goals: mean 50 µs, p99 2 ms)", standard, 13, exhaustive.count)
    measure("14 cards, best discard", standard, 14, exhaustive.count_after_best_discard, 500)
    twenty_one.main()
