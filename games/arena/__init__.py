"""Measuring the computer players against each other, and fitting their forecast. No Django."""

__all__: list[str] = []
