"""Totals and amounts with a true minus sign, which lines up in columns and is read aloud."""

from .words import say_amount

MINUS = "\N{MINUS SIGN}"


def figure(number: int, *, signed: bool = False) -> str:
    return (f"{number:+}" if signed and number else str(number)).replace("-", MINUS)


def amount(hundredths: int) -> str:
    return say_amount(hundredths).replace("-", MINUS)


def signed_amount(hundredths: int) -> str:
    return f"+{amount(hundredths)}" if hundredths > 0 else amount(hundredths)
