"""Hints, reviews and advice, from Hard's own reasoning and one seat's view. No Django."""
