"""Whole-number sharing, and amounts as exact hundredths."""

from collections.abc import Mapping
from decimal import Decimal


def share_out(whole: int, weights: Mapping[str, int]) -> dict[str, int]:
    """Shares in proportion that add up to the whole; odd ones go to the earlier seats."""
    total = sum(weights.values())
    shares = {player: whole * weight // total for player, weight in weights.items()}
    sharers = [player for player, weight in weights.items() if weight]
    for player in sharers[: whole - sum(shares.values())]:
        shares[player] += 1
    return shares


def to_hundredths(amount: Decimal) -> int:
    """For an amount of at most two decimals."""
    return int(amount.scaleb(2))


def write_amount(hundredths: int) -> str:
    return f"{Decimal(hundredths).scaleb(-2):f}"
