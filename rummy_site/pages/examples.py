"""The cards drawn on the rules page. Their kinds, counts and verdicts all come from the engine."""

# The page's text says that a 9 was cut.
WILD = "9C"
JOKERS = "9S 9H 9C 9D PJ"
PRICED_CARDS = "AS KH QC JD 7S 2H PJ"

MELDS = {
    "pure": "4H 5H 6H | QS KS AS | 8D 9D 10D",
    "impure": "4H PJ 6H | JC QC 9H",
    "set": "7S 7H 7D | KS KH KC PJ",
    "invalid": "KS AS 2S | 4H 5S 6H | 7C 7C 7D",
}
MOSTLY_JOKERS = "5S 9H PJ | 9C 9D PJ"

LOSING_HANDS = {
    "no_pure": "6S 7S PJ 4S 4D 4C 2H 3H 2C 5D 3S 8H KC",
    "pure_only": "5D 6D 7D 4S 4H 4C JS QS 2H 3C 7H 8C KH",
    "two_sequences": "5D 6D 7D 4S 4H 4C JS QS 2H 3C 7H 8C PJ",
    "capped": "KS KH QC QH JD JS 10C AC AD 8S 7C 5H 3D",
}

# Tables disagree over its one pure sequence.
DISPUTED_HAND = "8D 9D 10D 3S 4S PJ QS QH QC 2C 5H 6C KD"

# A wrong show is named after its fault.
SHOWS = {
    "valid": "4H 5H 6H 7H | JC QC PJ | 8S 8H 8D | KS KD 9H",
    "only_sequences": "AS 2S 3S | 5H 6H 7H 8H | 4C PJ 6C | JD QD KD",
    "no_pure_sequence": "4H 5H PJ 7H | JC QC 9D | 8S 8H 8D | KS KH KD",
    "repeated_suit": "4H 5H 6H 7H | JC QC PJ | 8S 8S 8D | KS KH KD",
    "wraps_round_ace": "4H 5H 6H 7H | JC QC PJ | 8S 8H 8D | KD AD 2D",
    "too_few_sequences": "2H 3H 4H 5H 6H 7H | 8S 8H 8C 8D | KS KH KD",
    "set_too_large": "4H 5H 6H | 10C JC QC KC AC | 8S 8H 8C 8D PJ",
}

# By preset.
OTHER_SIZES = {
    "ten": "4H 5H 6H KS KH KD 7S 7D 2C 3S",
    "twenty_one": "2S 3S 4S 5H 6H 7H JD JD JD KS KH KD 2D 3D PJ QS QH 8C AH 4C 6D",
}
SPECIAL_SHOWS = {
    "three_tunnelas": "2S 2S 2S 5H 5H 5H JD JD JD AS 6S 8S KS AH 7H KH 3C 4C QC 2D 7D",
    "eight_dublees": "2S 2S 8S 8S 5H 5H KH KH 3C 3C QC QC 7D 7D JD JD KS AH 6C 4D 10H",
    "eight_jokers": "9S 9H 9D 9C 8C 10C PJ PJ 2S 5S KS AH 3H JH 3C 6C QC 2D 4D 7D KD",
}
VALUE_CARDS = {
    "home": ("10C", "10C 10C"),
    "twenty_one": ("8C 10C", "10C 10C", "8C 10C 10C", "8C 9C 10C"),
}
