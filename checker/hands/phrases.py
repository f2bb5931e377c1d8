"""From tokens to cards. One suit may be named for several ranks, if no other could claim them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .cards import PRINTED_JOKER, Card, Rank
from .errors import ErrorCode, UnreadPiece
from .melds import SHORTEST_MELD
from .tokens import GAP_ROLES, Role, Token, in_a_row, roles_of, typed_as
from .vocabulary import COUNTS, fold

# These patterns match the tokens' roles.
_RANKS = re.compile(r"R(?:[- ,]R)*+")
_SUIT_THEN_RANKS = re.compile(r"S(?: k |[- :])(?=R)")
_OF_SUIT = re.compile(r"[- ,]o[- ]S")
_THEN_SUIT = re.compile(r"[- ]S(?: k(?=[,;]|$))?")
# Suits and ranks take turns, and the last suit has no ranks after it: each names those before it.
_SUIT_LEFT_OVER = re.compile(r"(?:[- ]S[- ]R(?:[- ,]R)*+)*+[- ]S(?!:| k R)")
_PRINTED_JOKER = re.compile(r"p[- ][CJ]")
# Two ranks with only a space between them, and no third beside them.
_ITEM_OF_TWO = re.compile(r"(?<!R[- ])R R(?![- ]R)")
# A joker among ranks that share a suit: "♠ 4 5 joker 7", "4 5 joker of spades".
_JOKER_IN_A_RUN = re.compile(r"(?<=R[- ])[CJ](?=[- ]R| o S|(?<=R.R..) S(?![- :]R| k R))")
_WEAK_GAPS, _WHOLE_CARDS = " -,", "CLJ"
_LONGEST_PIECE = 60


class Found(NamedTuple):
    """A card or an unread piece, at the token that names it."""

    at: int
    what: Card | UnreadPiece


def find_cards(tokens: list[Token]) -> list[Found]:
    reader, at = _Reader(tokens), 0
    while at < len(tokens):
        at = reader.read_from(at)
    return sorted([*reader.found, *reader.strays_to_blame()], key=lambda found: found.at)


def piece_of(typed: str, *, ambiguous: bool, apart: bool = False) -> UnreadPiece:
    code = ErrorCode.AMBIGUOUS_CARD if ambiguous else ErrorCode.UNREADABLE_CARD
    return UnreadPiece(typed.strip()[:_LONGEST_PIECE], code, apart)


class _Reader:
    """Each method reads one phrase, and gives the place of the token after it."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.roles = _JOKER_IN_A_RUN.sub(self._as_a_rank, roles_of(tokens))
        self.found: list[Found] = []
        self.strays: set[int] = set()
        self.contested = -1  # where ranks start that the suit before them may also claim
        self.last_shared = -1  # the latest card that lent its suit to the ranks before it

    def read_from(self, at: int) -> int:
        role = self.roles[at]
        if role == Role.RANK:
            return self._ranks_first(self._ranks_at(at))
        if start := _SUIT_THEN_RANKS.match(self.roles, at):
            return self._suit_first(at, self._ranks_at(start.end()))
        if role == Role.SUIT_FIRST:
            return self._card_then_ranks(at)
        if role in _WHOLE_CARDS:
            self.found.append(Found(at, Card(self.tokens[at].code)))
        elif role not in GAP_ROLES and not (
            _PRINTED_JOKER.match(self.roles, at) and self._joker(at + 2)
        ):
            self.strays.add(at)
        return at + 1

    def strays_to_blame(self) -> list[Found]:
        """In "5 of spdes" the misspelling is to blame, and not the 5."""
        marked = "".join(
            "." if at in self.strays and role in "RSok" else role
            for at, role in enumerate(self.roles)
        )
        excused: set[int] = set()
        for stretch in re.finditer(r"[.!?N][-.!?N ,:]*", marked):
            places = range(*stretch.span())
            if any(self._may_be_misspelt(at) for at in places):
                excused.update(at for at in places if marked[at] == ".")
        blamed = (at for at in self.strays - excused if self.tokens[at].typed)
        return [Found(at, self._stray(self.tokens[at])) for at in blamed]

    def _as_a_rank(self, found: re.Match[str]) -> str:
        card, before = self.tokens[found.start()], self.tokens[found.start() - 2]
        is_in_the_run = card.code == PRINTED_JOKER and fold(before.typed) not in COUNTS
        return Role.RANK if is_in_the_run else found[0]

    def _ranks_first(self, ranks: list[int]) -> int:
        end = ranks[-1] + 1
        if suit := _OF_SUIT.match(self.roles, end):
            return self._share(ranks, suit.end() - 1, range(ranks[0], suit.end()))
        if suit := _THEN_SUIT.match(self.roles, end):
            sharing = ranks if self._may_share(ranks, end + 1) else ranks[-1:]
            self.strays.update(set(ranks) - set(sharing))
            return self._share(sharing, end + 1, range(sharing[0], suit.end()))
        if self._is_article(ranks[-1]):
            ranks = ranks[:-1]
        elif jokers := self._counted_jokers(ranks):
            self.found += [Found(end + 1, PRINTED_JOKER)] * jokers
            return end + 2
        elif run := self._run_up_to_a_card(ranks):
            ranks, self.last_shared = ranks[: -len(run)], end + 1
            self._add(run, self.tokens[end + 1].code[-1])
        self.strays.update(ranks)
        return end

    def _suit_first(self, suit: int, ranks: list[int]) -> int:
        end = ranks[-1] + 1
        of_suit = _OF_SUIT.match(self.roles, end)
        if of_suit and len(ranks) >= SHORTEST_MELD:  # spades: 5 6 7, K of hearts
            return self._ambiguous(range(suit, of_suit.end()))
        if len(ranks) == 1 or of_suit or _SUIT_LEFT_OVER.match(self.roles, end):
            self.contested = ranks[0] + 2
            return self._share(ranks[:1], suit, range(suit, ranks[0] + 1))
        if self._may_count_the_next_card(ranks):  # हुकुम के 5, 6, 7 और दो जोकर
            self._share(ranks[:-1], suit, range(suit, ranks[-2] + 1))
            return self._ambiguous(range(ranks[-1], end + 2))
        if self._next_card_claims(self._codes(ranks), end):
            return self._ambiguous(range(suit, end + 2))
        return self._share(ranks, suit, range(suit, end))

    def _card_then_ranks(self, at: int) -> int:
        """♠4 5 6"""
        card = Card(self.tokens[at].code)
        self.found.append(Found(at, card))
        if not re.match(r"[- ,]R", self.roles[at + 1 : at + 3]):
            return at + 1
        ranks = self._ranks_at(at + 2)
        run, end = [card[:-1], *self._codes(ranks)], ranks[-1] + 1
        claimed = _OF_SUIT.match(self.roles, end) or _SUIT_LEFT_OVER.match(self.roles, end)
        if claimed or not _is_run(run) or self._next_card_claims(run, end):
            self.contested = at + 2
            return at + 1
        self._add(ranks, card[-1])
        return end

    def _share(self, ranks: list[int], suit: int, phrase: range) -> int:
        tokens = self.tokens[phrase.start : phrase.stop]
        if len(ranks) > 1 and (_may_be_a_range(tokens) or _may_be_a_count(tokens)):
            return self._ambiguous(phrase)
        # In "J, Q, K of spades" the J is a jack; in "5, J, 7 of spades" it may be a joker.
        for place, at in enumerate(ranks):
            beside = self._codes(ranks[max(place - 1, 0) : place + 2])
            if len(ranks) > 1 and _is_letter_j(self.tokens[at]) and not {"10", "Q"} & {*beside}:
                self.found.append(Found(at, self._stray(self.tokens[at])))
            else:
                self._add([at], self.tokens[suit].code)
        return phrase.stop

    def _may_share(self, ranks: list[int], suit: int) -> bool:
        """Of two ranks before a sign, as in "5 6 ♥", one may just have lost its own."""
        is_pair = len(self.tokens[suit].typed) > 2 and in_a_row(self._codes(ranks))
        return ranks[0] != self.contested and (len(ranks) >= SHORTEST_MELD or is_pair)

    def _run_up_to_a_card(self, ranks: list[int]) -> list[int]:
        """The last of these ranks, where they make a run with the next card: 9 10 J♦."""
        card = ranks[-1] + 2
        if not (rank := self._rank_of_card(card)) or ranks[0] == self.contested:
            return []
        run: list[int] = []
        for at in reversed(ranks[-len(Rank) :]):
            if not in_a_row([*self._codes([at, *run]), rank]):
                break
            run.insert(0, at)
        if len(run) + 1 + self._joker(card + 2) < SHORTEST_MELD or not run:
            return []
        return [] if self._goes_on_from_a_card(run, self.tokens[card].code[-1]) else run

    def _goes_on_from_a_card(self, run: list[int], suit: str) -> bool:
        """In "4♥ 5 6 7♠" the 5 and 6 may be hearts."""
        before = run[0] - 2
        if before in (-2, -1, self.last_shared) or self.roles[before : before + 2] not in (
            "C ",
            "C-",
        ):
            return False
        card = self.tokens[before].code
        return card[-1] != suit and in_a_row([card[:-1], *self._codes(run)])

    def _next_card_claims(self, ranks: list[str], end: int) -> bool:
        """In "hukum 4 5 6 9 10 J♦" the last ranks may be diamonds."""
        rank = self._rank_of_card(end + 1)
        if not rank or self.roles[end] == Role.COMMA or not in_a_row([ranks[-1], rank]):
            return False
        return not _is_run(ranks) or len(ranks) >= SHORTEST_MELD + 2

    def _may_count_the_next_card(self, ranks: list[int]) -> bool:
        last, count = ranks[-1], fold(self.tokens[ranks[-1]].typed)
        if count not in COUNTS or not re.match(r" [CLJpN]", self.roles[last + 1 : last + 3]):
            return False
        goes_on_a_run = self.roles[last - 1] != Role.COMMA and in_a_row(self._codes(ranks[-2:]))
        is_a_count = self._joker(last + 2) or self.tokens[last].typed == "a"
        return is_a_count and not goes_on_a_run

    def _is_article(self, at: int) -> bool:
        """The "a" of "and a joker". Before a 2 or a king it may be an Ace that lost its suit."""
        typed = self.tokens[at].typed
        if typed.lower() != "a" or not re.match(r" [CLJp]", self.roles[at + 1 : at + 3]):
            return False
        if self._joker(at + 2) or self.roles[at + 2] == Role.PRINTED:
            return typed == "a" or at == 0 or self.roles[at - 1] != Role.SPACE
        return typed == "a" and not in_a_row([Rank.ACE, self.tokens[at + 2].code[:-1]])

    def _counted_jokers(self, ranks: list[int]) -> int:
        """The 2 of "2 joker" may be a card that lost its suit; not so "2 jokers" or "do joker"."""
        count, word = self.tokens[ranks[0]], ranks[0] + 2
        if len(ranks) > 1 or ranks[0] == self.contested or count.code not in ("2", "3"):
            return 0
        forms = (" N", " J") if _is_spelt_out(count) else (" N",)
        return (
            int(count.code) if self.roles[word - 1 : word + 1] in forms and self._joker(word) else 0
        )

    def _ambiguous(self, phrase: range) -> int:
        typed = typed_as(self.tokens[phrase.start : phrase.stop])
        self.found.append(Found(phrase.start, piece_of(typed, ambiguous=True)))
        return phrase.stop

    def _add(self, ranks: list[int], suit: str) -> None:
        for at, code in zip(ranks, self._codes(ranks), strict=True):
            self.found.append(Found(at, Card(code if code == PRINTED_JOKER else code + suit)))

    def _ranks_at(self, at: int) -> list[int]:
        found = _RANKS.match(self.roles, at)
        return list(range(at, found.end() if found else at, 2))

    def _codes(self, places: Sequence[int]) -> list[str]:
        return [self.tokens[at].code for at in places]

    def _joker(self, at: int) -> bool:
        """Whether a joker stands here, with no more than a comma before it."""
        is_near = at < len(self.tokens) and self.roles[at - 1] in _WEAK_GAPS
        return is_near and self.tokens[at].code == PRINTED_JOKER

    def _rank_of_card(self, at: int) -> str | None:
        """Of a card such as J♦, with no more than a comma before it."""
        is_near = re.fullmatch("[- ,]C", self.roles[at - 1 : at + 1])
        return Card(self.tokens[at].code).rank if is_near else None

    def _may_be_misspelt(self, at: int) -> bool:
        token = self.tokens[at]
        is_word = token.role is Role.UNKNOWN and not re.search(r"\d", token.typed)
        return is_word or token.role in (Role.UNCLEAR, Role.PLURAL)

    @staticmethod
    def _stray(token: Token) -> UnreadPiece:
        has_meanings = token.role in (Role.UNCLEAR, Role.PLURAL, Role.WILD, Role.APART)
        ambiguous = has_meanings or _is_letter_j(token)
        return piece_of(token.typed, ambiguous=ambiguous, apart=token.role is Role.APART)


def _is_run(ranks: Sequence[str]) -> bool:
    return len(ranks) >= SHORTEST_MELD and in_a_row(ranks)


def _may_be_a_range(phrase: list[Token]) -> bool:
    """The text "5-7 of spades" means two cards or three."""
    return any(
        (low.role, gap.role, high.role) == (Role.RANK, Role.DASH, Role.RANK)
        and not in_a_row([low.code, high.code])
        and PRINTED_JOKER not in (low.code, high.code)
        for low, gap, high in zip(phrase, phrase[1:], phrase[2:], strict=False)
    )


def _may_be_a_count(phrase: list[Token]) -> bool:
    """In "a king of hearts" the "a" is an Ace or just a word."""
    roles = roles_of(phrase)
    for item in _ITEM_OF_TWO.finditer(roles):
        count, _gap, rank = phrase[item.start() : item.end()]
        # Among short ranks, as in "2 3 of clubs", only the "a" of "a 5 of hearts" reads as a word.
        is_article = count.code == Rank.ACE and roles.startswith(Role.OF, item.end() + 1)
        is_count = fold(count.typed) in COUNTS
        if is_count and (is_article or _is_spelt_out(count) or _is_spelt_out(rank)):
            return True
    return False


def _is_spelt_out(rank: Token) -> bool:
    return fold(rank.typed) not in (rank.code.lower(), "t")


def _is_letter_j(token: Token) -> bool:
    return fold(token.typed) == "j"
