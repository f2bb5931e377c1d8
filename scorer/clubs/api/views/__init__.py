"""The calls on a club, by subject."""
