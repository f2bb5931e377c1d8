"""Seeded hands for tests and benchmarks.

Each generator takes `(random.Random, rules, size)` and returns `(cards, wild)` as codes, with no
more copies of a card than the decks hold. Half of all random deals simply pay the cap, so the hard
kinds lean towards hands whose cards could serve in several melds.
"""

from .exhaustive import ACE_TO_ACE, RANKS, SUITS, jokers

FACES = [rank + suit for suit in SUITS for rank in RANKS]


def random_deal(chance, rules, size):
    return _hand(chance, rules, size, wanted=[]), _cut(chance, rules)


def one_suit(chance, rules, size):
    suit = chance.choice(SUITS)
    of_the_suit = [rank + suit for rank in RANKS] * rules.decks
    wanted = _some(chance, of_the_suit, size - chance.randint(0, 3))
    return _hand(chance, rules, size, wanted), _cut(chance, rules)


def twins(chance, rules, size):
    """Copies of a few neighbouring cards: twins, and triplets with three decks."""
    ranks, suits = _stretch(chance, chance.randint(3, 5)), chance.sample(SUITS, 3)
    block = [rank + suit for rank in ranks for suit in suits[: chance.randint(2, 3)]]
    wanted = [
        card
        for card in _some(chance, block, size // 2)
        for _ in range(chance.choice([2, rules.decks]))
    ]
    return _hand(chance, rules, size, wanted), _cut(chance, rules)


def repeated_run(chance, rules, size):
    """One run held twice or thrice, among cards that seldom make another."""
    wanted = _run(chance, chance.choice([3, 3, 4])) * chance.randint(2, 3)
    return _hand(chance, rules, size, wanted), _cut(chance, rules)


def many_jokers(chance, rules, size):
    wild = _cut(chance, rules)
    wilds = jokers(wild, rules)
    every_joker = [card for card in _pack(rules) if card in wilds]
    wanted = _some(chance, every_joker, chance.randint(3, 8))
    if chance.random() < 0.5:
        wanted += _run(chance, 3)
    return _hand(chance, rules, size, wanted), wild


def aces(chance, rules, size):
    """Aces with the cards on both sides of them, so that each could go high, low or in a set."""
    suits = chance.sample(SUITS, chance.randint(1, 3))
    beside = [rank + suit for rank in ("J", "Q", "K", "2", "3", "4") for suit in suits]
    wanted = _some(chance, ["A" + suit for suit in SUITS] * rules.decks, chance.randint(2, 5))
    wanted += _some(chance, beside * rules.decks, size - len(wanted) - chance.randint(0, 2))
    wild = chance.choice([_cut(chance, rules), chance.choice(beside), "A" + suits[0]])
    return _hand(chance, rules, size, wanted), wild


def runs_through_the_wild(chance, rules, size):
    """Wild cards that could play themselves in a pure run or stand in somewhere else."""
    rank = chance.choice(RANKS)
    wanted = []
    for _ in range(chance.randint(2, 3)):
        run = []
        while not any(card[:-1] == rank for card in run):
            run = _run(chance, chance.randint(3, 5))
        wanted += run
    return _hand(chance, rules, size, wanted), rank + chance.choice(SUITS)


def nearly_complete(chance, rules, size):
    """Melds from end to end, with up to two cards swapped for jokers and up to two for any card."""
    wild = _cut(chance, rules)
    wanted = _run(chance, chance.randint(3, 5))
    while (room := rules.hand_size - len(wanted)) > 0:
        length = max(room, 3) if room < 6 else chance.randint(3, min(5, room - 3))
        is_set = length <= 4 and chance.random() < 0.4
        wanted += _set(chance, length) if is_set else _run(chance, length)
    for swaps in (sorted(jokers(wild, rules)), FACES):
        for _ in range(chance.randint(0, 2)):
            wanted[chance.randrange(len(wanted))] = chance.choice(swaps)
    return _hand(chance, rules, size, wanted), wild


HARD_KINDS = {
    kind.__name__: kind
    for kind in (
        one_suit,
        twins,
        repeated_run,
        many_jokers,
        aces,
        runs_through_the_wild,
        nearly_complete,
    )
}


def three_lives(chance, rules, size):
    """Three pure sequences that cross the cards of a hard hand, as 21 cards need to score low."""
    others, wild = chance.choice(list(HARD_KINDS.values()))(chance, rules, size)
    wanted = []
    while len(wanted) < 9:
        run = _run(chance, chance.randint(3, 4))
        if set(run) & set(others):
            wanted += run if chance.random() < 0.85 else run[:1] * 3
    return _hand(chance, rules, size, wanted + others), wild


def _pack(rules):
    return FACES * rules.decks + ["PJ"] * rules.printed_jokers


def _cut(chance, rules):
    return chance.choice(_pack(rules))


def _some(chance, cards, most):
    return chance.sample(cards, min(most, len(cards)))


def _stretch(chance, length):
    start = chance.randint(0, len(ACE_TO_ACE) - length)
    return ACE_TO_ACE[start : start + length]


def _run(chance, length):
    suit = chance.choice(SUITS)
    return [rank + suit for rank in _stretch(chance, length)]


def _set(chance, length):
    rank = chance.choice(RANKS)
    return [rank + suit for suit in chance.sample(SUITS, length)]


def _hand(chance, rules, size, wanted):
    """The wanted cards that the pack can supply, made up to size from the rest, and shuffled."""
    pack, hand = _pack(rules), []
    for card in wanted:
        if card in pack and len(hand) < size:
            pack.remove(card)
            hand.append(card)
    hand += chance.sample(pack, size - len(hand))
    chance.shuffle(hand)
    return hand
