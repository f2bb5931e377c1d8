"""A loser's exact count: the least cost on each row of the rules' table, by memoised search."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from .reading import BLANK, FACES, PRINTED, RANKS, Cards, Reader, is_tunnela, span, without

# A cost is in hundredths of a point. A loose joker costs one, so 0 means that all is melded.
_POINT = 100
_IMPOSSIBLE = 10**9
_LONGEST_WORTH_TRYING = 5  # a longer run splits into two that do as well
_PLACE = {card: place for place, card in enumerate((*FACES, PRINTED))}


def losers_points(cards: Cards, reader: Reader, *, had_turn: bool = True) -> int:
    """What the hand pays, after every house rule."""
    rules, search = reader.rules, _Search(cards, reader)
    if search.with_sequences == 0 or reader.could_show_specially(cards):
        return rules.valid_loser
    points = search.least() // _POINT
    if not search.pure and rules.without_pure == "full_count":
        points = rules.full_count
    elif points:
        points = max(round(points / rules.round_to), 1) * rules.round_to
    points = min(points, rules.full_count)
    if rules.deal_show and not had_turn:
        points = max(points // 2, 2)
    return min(points, 2) if reader.dublees(cards) >= 6 else points


class _Search:
    def __init__(self, cards: Cards, reader: Reader) -> None:
        self.reader, self.rules = reader, reader.rules
        self.cards = tuple(sorted(cards, key=_PLACE.__getitem__))
        self.read = cache(reader.read)
        self.cores = cache(self._cores)
        self.after_pure = cache(self._after_pure)
        self.outside_pure = cache(self._outside_pure)
        self.leftovers = cache(self._leftovers)
        self.pure = list(self._pure_sequences())
        self.with_sequences = self.after_pure(
            self.cards, self.rules.pure_needed, self.rules.sequences_needed
        )

    def least(self) -> int:
        costs = [self.with_sequences, _POINT * self.reader.points(*self.cards)]
        if self.rules.pure_only == "pure_safe":
            costs.append(self.outside_pure(self.cards))
        if self.rules.pure_only == "melds_safe":
            costs.append(self.after_pure(self.cards, 1, 1))
        if self.rules.without_pure == "melds_safe":
            costs.append(self.leftovers(*self._parted(self.cards), 0, True))
        return min(costs)

    def _pure_sequences(self) -> Iterator[Cards]:
        for card in dict.fromkeys(self.cards):
            groups: list[Cards] = [(card,) * 3]
            if card != PRINTED:
                upward = [rank + card[-1] for rank in (*RANKS, "A")[RANKS.index(card[:-1]) :]]
                longest = min(len(upward), _LONGEST_WORTH_TRYING)
                groups += [tuple(upward[:length]) for length in range(3, longest + 1)]
            yield from (g for g in groups if _holds(self.cards, g) and self.read(g) == "pure")

    def _outside_pure(self, cards: Cards) -> int:
        if not cards:
            return 0
        costs = [_POINT * self.reader.points(cards[0]) + self.outside_pure(cards[1:])]
        melds = [meld for meld in self.pure if cards[0] in meld and _holds(cards, meld)]
        return min(costs + [self.outside_pure(without(cards, meld)) for meld in melds])

    def _after_pure(self, cards: Cards, pure: int, sequences: int) -> int:
        """The least left over, with so many pure sequences and so many sequences in all."""
        melds = [meld for meld in self.pure if _holds(cards, meld)]
        least = _IMPOSSIBLE
        if not pure:
            naturals, jokers = self._parted(cards)
            least = self.leftovers(naturals, (BLANK,) * len(jokers), sequences, False)
            # `leftovers` finds every other pure sequence again, as a plain run.
            melds = [m for m in melds if is_tunnela(m) or self.reader.jokers.issuperset(m)]
        for meld in melds:
            rest = without(cards, meld)
            least = min(least, self.after_pure(rest, max(pure - 1, 0), max(sequences - 1, 0)))
        return least

    def _leftovers(self, naturals: Cards, jokers: Cards, sequences: int, no_pure: bool) -> int:
        """The first natural card is left over, or is in one of its melds."""
        if not naturals:
            groups = len(jokers) // 3 if self.rules.joker_only_groups else 0
            return _IMPOSSIBLE if groups < sequences else 0 if groups else len(jokers)
        least = _POINT * self.reader.points(naturals[0])
        least += self.leftovers(naturals[1:], jokers, sequences, no_pure)
        for core, fills in self.cores(naturals[0], jokers, no_pure):
            if _holds(naturals, core):
                rest = without(naturals, core)
                for jokers_left, is_sequence in fills:
                    wanted = max(sequences - is_sequence, 0)
                    least = min(least, self.leftovers(rest, jokers_left, wanted, no_pure))
        return least

    def _cores(
        self, first: str, jokers: Cards, no_pure: bool
    ) -> list[tuple[Cards, list[tuple[Cards, bool]]]]:
        """Each meld's natural cards, with the ways in which these jokers can complete it."""
        refused = ("invalid", "pure") if no_pure else ("invalid",)
        choices = {c for size in range(len(jokers) + 1) for c in combinations(jokers, size)}
        # Splitting a long impure run could make half of it pure.
        longest = len(RANKS) if no_pure else _LONGEST_WORTH_TRYING
        found = []
        for core in self._company(first, longest, len(jokers)):
            readings = [(used, self.read(core + used)) for used in choices]
            fills = [
                (without(jokers, used), r != "set") for used, r in readings if r not in refused
            ]
            if fills:
                found.append((core, fills))
        return found

    def _company(self, first: str, longest: int, gaps: int) -> set[Cards]:
        """The card with any later ones of its rank, or with any of its suit that lie near."""
        later = [c for c in dict.fromkeys(self._parted(self.cards)[0]) if _PLACE[c] > _PLACE[first]]
        of_rank = [card for card in later if card[:-1] == first[:-1]]
        of_suit = [c for c in later if c[-1] == first[-1] and span((first, c)) <= longest]
        runs = (
            run for run in _led_by(first, of_suit) if span(run) <= min(longest, len(run) + gaps)
        )
        return {*_led_by(first, of_rank), *runs}

    def _parted(self, cards: Cards) -> tuple[Cards, Cards]:
        jokers = tuple(card for card in cards if card in self.reader.jokers)
        return without(cards, jokers), jokers


def _led_by(first: str, others: list[str]) -> Iterator[Cards]:
    for size in range(len(others) + 1):
        yield from ((first, *some) for some in combinations(others, size))


def _holds(cards: Cards, group: Cards) -> bool:
    return all(cards.count(card) >= group.count(card) for card in group)
