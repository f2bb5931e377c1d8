"""The calls that only a table of people has."""
