"""The pages of a game against the computer."""
