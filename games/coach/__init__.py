"""Hints, reviews and advice, from the strongest computer player and one seat's view. No Django."""
