"""The committed shuffle. Neither side can steer it, and anyone can redo it from the two seeds."""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass

from checker.hands import CARDS, PRINTED_JOKER, Card, Rules


@dataclass(frozen=True)
class Seeds:
    server: str
    player: str

    def shuffled(self, cards: Sequence[Card], round_: int) -> tuple[Card, ...]:
        """`round_` is 0 for the deal, and counts the reshuffles after it."""
        order = sorted(range(len(cards)), key=lambda place: self._digest(f"{round_}:{place}"))
        return tuple(cards[place] for place in order)

    def toss(self, seats: int) -> int:
        return int.from_bytes(self._digest("toss"), "big") % seats

    def _digest(self, label: str) -> bytes:
        return hmac.digest(self.server.encode(), f"{self.player}:{label}".encode(), "sha256")


def commitment_to(server_seed: str) -> str:
    return hashlib.sha256(server_seed.encode()).hexdigest()


def new_pack(rules: Rules) -> tuple[Card, ...]:
    """Deck by deck, suits S H D C, ranks A to K; then the printed jokers."""
    return CARDS[:-1] * rules.decks + (PRINTED_JOKER,) * rules.printed_jokers
