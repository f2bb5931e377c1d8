"""Limits, all well above a real evening."""

FEWEST_PLAYERS = 2
MOST_PLAYERS = 10  # at the table at once
MOST_NAMES = 20  # on one sheet, with those who have gone
LONGEST_NAME = 40
MOST_HANDS = 2_000
MOST_ENTRIES = 5_000  # hands and every other change
# A full sheet has more room for winding up, in three steps of this size: see `check_room`.
SPARE_ENTRIES = 100
OUT_AT_RANGE = (2, 100_000)
DEALS_RANGE = (1, 1_000)
MOST_AMOUNT = 100_000_000  # hundredths
WHOLE_KITTY = 10_000  # hundredths of a per cent
