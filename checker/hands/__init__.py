"""The rules of a hand: is it valid, and what does it cost? Plain Python, with no Django."""

from .cards import CARDS, PRINTED_JOKER, Card, Rank, Suit, Wild
from .counting import Adjustment, Basis, Reason
from .distance import distance
from .errors import ErrorCode, HandError, RulesError, RulesErrorCode
from .grouping import Grouping, best_grouping
from .jokers import jokers_for, points_of
from .melds import FaultCode, Group, Kind, read_group
from .notation import parse_cards, parse_groups, parse_wild, write_cards
from .possible import check_hand
from .rules import OPTIONS, PRESETS, Option, Rules, check_table_size, copies_of, resolve_rules
from .special_shows import SpecialShow
from .value_cards import possible_value_points, value_cards_for, value_points
from .verdict import Fault, Verdict, judge

__all__ = [
    "CARDS",
    "OPTIONS",
    "PRESETS",
    "PRINTED_JOKER",
    "Adjustment",
    "Basis",
    "Card",
    "ErrorCode",
    "Fault",
    "FaultCode",
    "Group",
    "Grouping",
    "HandError",
    "Kind",
    "Option",
    "Rank",
    "Reason",
    "Rules",
    "RulesError",
    "RulesErrorCode",
    "SpecialShow",
    "Suit",
    "Verdict",
    "Wild",
    "best_grouping",
    "check_hand",
    "check_table_size",
    "copies_of",
    "distance",
    "jokers_for",
    "judge",
    "parse_cards",
    "parse_groups",
    "parse_wild",
    "points_of",
    "possible_value_points",
    "read_group",
    "resolve_rules",
    "value_cards_for",
    "value_points",
    "write_cards",
]
