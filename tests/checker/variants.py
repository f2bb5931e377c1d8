"""Hands of 21 cards. With 9C cut, the jokers are the nines, 8C and 10C."""

EIGHT_DUBLEES = "2S 2S | 5S 5S | KS KS | 3H 3H | 7H 7H | QH QH | 4D 4D | JD JD | AC 4C 6D | 10C 10H"
SEVEN_DUBLEES = EIGHT_DUBLEES.replace("JD JD", "JD KC")
THREE_TUNNELAS = "2S 2S 2S | 7H 7H 7H | KD KD KD | AC 4C 6D 3H 5S QH JD 4D KS 10H 6C QC"
EIGHT_JOKERS = "9C 8C 10C 9H 9D 9S PJ PJ | AC 4C 6D 3H 5S QH JD 4D KS 10H 6C QC 2S"


def ungrouped(show):
    return show.replace(" |", "")
