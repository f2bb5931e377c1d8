"""The tables at which Expert learns: their rules, their size and who else sits there."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from checker.hands import PRINTED_JOKER, Rules, resolve_rules
from checker.hands.rules import FORMAT_DEFAULTS, OPTIONS, RuleValue
from games.bots.expert.player import LEARNED_CAPS, Expert
from games.bots.hard import Hard
from games.bots.medium import Medium
from games.bots.player import Bot
from games.lab.styles import TRAINED_AGAINST
from games.table.shuffle import Seeds
from games.table.table import Table, deal

from .compiled import FastForecaster
from .weights import Weights

T = TypeVar("T")

_SEATS = {2: 14, 3: 2, 4: 2, 5: 1.5, 6: 3}
_PRESETS = {"standard": 12, "online": 1, "strict": 1, "home": 1, "ten": 1.5}
_WITH_DROPS, _IN_A_POOL, _HOUSE_RULES = 0.6, 0.15, 0.15
_VARIED = (
    "sequences_needed",
    "printed_jokers",
    "wild_cards",
    "wild_neighbours",
    "aces_wild_on_printed_cut",
    "ace_points",
    "without_pure",
    "pure_only",
    "full_count",
    "first_drop",
)
_SIMPLE_PLAYERS: list[type[Bot]] = [Medium, *TRAINED_AGAINST.values()]
# The shares of the other seats. The learner itself has the rest.
_EARLIER, _HARD, _SIMPLE = 0.08, 0.03, 0.06


def new_table(name: str, chance: Random) -> Table:
    rules = _rules(chance)
    table = deal(rules, Seeds("training", name), range(_one_of(_SEATS, chance)), 0)
    # Advice is also asked for at tables that cut no card.
    return table if rules.aces_wild_on_printed_cut else replace(table, wild=PRINTED_JOKER)


def opponent(earlier: Sequence[Weights], chance: Random) -> Bot | None:
    """None leaves the seat to the learner."""
    pick = chance.random()
    if pick < _HARD:
        return Hard(chance)
    if pick < _HARD + _SIMPLE:
        return chance.choice(_SIMPLE_PLAYERS)(chance)
    if pick < _HARD + _SIMPLE + _EARLIER and earlier:
        return Expert(chance, FastForecaster(chance.choice(earlier)))
    return None


def _rules(chance: Random) -> Rules:
    chosen: dict[str, RuleValue] = {"drops": chance.random() < _WITH_DROPS, "value_cards": "none"}
    preset = _one_of(_PRESETS, chance)
    if chance.random() < _HOUSE_RULES:
        for name in chance.sample(_VARIED, 2):
            chosen |= _house_rule(name, chance)
    pool = chance.choice(["short_pool", "long_pool"]) if chance.random() < _IN_A_POOL else ""
    return resolve_rules(preset, chosen, FORMAT_DEFAULTS.get(pool))


def _house_rule(name: str, chance: Random) -> dict[str, RuleValue]:
    if name in ("full_count", "first_drop"):
        cap = chance.choice(LEARNED_CAPS)
        first, middle = chance.uniform(0.12, 0.44), chance.uniform(0.27, 0.84)
        first, middle = sorted((first, middle))
        return {"full_count": cap, "first_drop": int(first * cap), "middle_drop": int(middle * cap)}
    if name == "sequences_needed":
        return {name: 1}
    return {name: chance.choice(OPTIONS[name].choices or range(5))}


def _one_of(weights: Mapping[T, float], chance: Random) -> T:
    return chance.choices(list(weights), list(weights.values()))[0]
