"""The auditor's own table: it deals from the seeds and follows every card."""

import hmac
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from .reading import FACES, PRINTED, Reader
from .transcript import Breach, Played, Position, Transcript, Violation, require


class Follower:
    def __init__(self, transcript: Transcript) -> None:
        self.transcript, self.rules = transcript, transcript.rules
        self.pack = FACES * self.rules.decks + (PRINTED,) * self.rules.printed_jokers
        self.reshuffles = 0
        self.closed = self._shuffled(self.pack)
        seats = range(len(transcript.dealt.hands))
        self.hands = {seat: self._take(self.rules.hand_size) for seat in seats}
        self.cut, *self.open_pile = self._take(2)
        self.reader = Reader(self.cut, self.rules)
        self.turn: int | None = int(self._mac("toss"), 16) % len(seats)
        self.results: dict[int, str] = {}
        self.acts: dict[int, list[str]] = {seat: [] for seat in seats}
        self.misses = dict.fromkeys(seats, 0)
        self.drawn: str | None = None

    def follow(self, move: Played) -> None:
        if (seat := self.turn) is None:
            raise Violation(Breach.ILLEGAL_MOVE, f"{move.act} after the hand was over")
        if move.act in ("draw_closed", "draw_open"):
            self._draw(seat, move.act)
        else:
            self._end_turn(seat, move)
            self._pass_turn(seat)
        self.acts[seat].append(move.act)

    def compare(self, said: Position) -> None:
        pack = Counter(self.pack)
        seen = Counter(chain([said.cut], said.open_pile, said.closed, *said.hands.values()))
        detail = f"missing {sorted(pack - seen)}, extra {sorted(seen - pack)}"
        require(seen == pack, Breach.CARDS_UNACCOUNTED, detail)
        require(said.turn == self.turn, Breach.WRONG_TURN, f"{said.turn}, not {self.turn}")
        for seat, cards in self.hands.items():
            same = sorted(said.hands[seat]) == sorted(cards)
            require(same, Breach.CARDS_MISPLACED, f"seat {seat} should hold {' '.join(cards)}")
        piles = (list(said.open_pile), list(said.closed))
        require(piles == (self.open_pile, self.closed), Breach.CARDS_MISPLACED, "the piles differ")

    def _draw(self, seat: int, act: str) -> None:
        require(not self.drawn, Breach.ILLEGAL_MOVE, "a second draw")
        self.drawn = self.open_pile.pop() if act == "draw_open" else self.closed.pop(0)
        may_take_joker = self.rules.first_open_joker and not any(self.acts.values())
        if act == "draw_open" and not may_take_joker:
            require(self.drawn not in self.reader.jokers, Breach.JOKER_TAKEN, self.drawn)
        self.hands[seat].append(self.drawn)

    def _end_turn(self, seat: int, move: Played) -> None:
        self.misses[seat] = self.misses[seat] + 1 if move.act == "miss" else 0
        if move.act == "miss":
            self._miss(seat)
        elif move.act == "drop":
            require(self.rules.drops and not self.drawn, Breach.ILLEGAL_MOVE, "a drop")
            has_drawn = {"draw_closed", "draw_open"}.intersection(self.acts[seat])
            self.results[seat] = "middle_drop" if has_drawn else "first_drop"
        else:
            self._discard(seat, str(move.card))
            if move.act == "declare":
                self._declare(seat, move)
        self.drawn = None

    def _miss(self, seat: int) -> None:
        if self.drawn:
            self._throw(seat, self.drawn)
        if self.misses[seat] == 3:
            self.results[seat] = "middle_drop"

    def _discard(self, seat: int, card: str) -> None:
        require(self.drawn, Breach.ILLEGAL_MOVE, f"{card} thrown before a draw")
        require(card in self.hands[seat], Breach.ILLEGAL_MOVE, f"{card} was not in the hand")
        require(self.acts[seat][-1] != "draw_open" or card != self.drawn, Breach.THROWN_BACK, card)
        self._throw(seat, card)

    def _throw(self, seat: int, card: str) -> None:
        self.hands[seat].remove(card)
        self.open_pile.append(card)

    def _declare(self, seat: int, move: Played) -> None:
        shown = " | ".join(map(" ".join, move.groups))
        is_the_hand = sorted(chain(*move.groups)) == sorted(self.hands[seat])
        require(is_the_hand, Breach.ILLEGAL_MOVE, f"{shown} is not the hand")
        valid = self.reader.is_valid_show(move.groups, str(move.card))
        scored = self.transcript.scores.get(seat)
        require(valid or not scored or scored.result != "won", Breach.INVALID_WIN, shown)
        self.results[seat] = "won" if valid else "wrong_show"
        if valid or self.rules.wrong_show_pays == "everyone":
            self.results = dict.fromkeys(self.hands, "lost") | self.results

    def _pass_turn(self, seat: int) -> None:
        onward = [(seat + step + 1) % len(self.hands) for step in range(len(self.hands))]
        playing = [each for each in onward if each not in self.results]
        if len(playing) < 2:
            self.turn, self.results = None, self.results | dict.fromkeys(playing, "won")
        elif not self.closed and self.reshuffles == 2:
            self.turn, self.results = None, {}
        else:
            self.turn = playing[0]
            if not self.closed:
                self.reshuffles += 1
                *rest, latest = self.open_pile
                self.closed, self.open_pile = self._shuffled(rest), [latest]

    def _take(self, count: int) -> list[str]:
        return [self.closed.pop(0) for _ in range(count)]

    def _shuffled(self, cards: Sequence[str]) -> list[str]:
        keyed = [(self._mac(f"{self.reshuffles}:{i}"), card) for i, card in enumerate(cards)]
        return [card for _, card in sorted(keyed)]

    def _mac(self, label: str) -> str:
        key, message = self.transcript.server_seed, f"{self.transcript.player_seed}:{label}"
        return hmac.new(key.encode(), message.encode(), "sha256").hexdigest()
