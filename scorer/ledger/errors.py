"""What a sheet or a club refuses. Refusals carry codes; the web layer makes the sentences."""

from enum import StrEnum
from typing import Any


class Refusal(StrEnum):
    """Each comment lists the error's `details`."""

    PLAYER_COUNT = "player_count"  # low, high
    TOO_MANY_NAMES = "too_many_names"  # limit
    EMPTY_NAME = "empty_name"
    LONG_NAME = "long_name"  # limit
    UNPRINTABLE_NAME = "unprintable_name"
    SAME_NAME = "same_name"  # name
    OUT_OF_RANGE = "out_of_range"  # low, high (amounts in hundredths)
    NOT_IN_THIS_FORMAT = "not_in_this_format"  # format
    SHEET_FINISHED = "sheet_finished"
    SHEET_FULL = "sheet_full"  # limit, what ("hands", "changes", "undos")
    UNKNOWN_PLAYER = "unknown_player"
    UNKNOWN_HAND = "unknown_hand"  # number
    PLAYER_NOT_IN = "player_not_in"  # name
    MISSING_RESULT = "missing_result"  # name
    NO_WINNER = "no_winner"
    SEVERAL_WINNERS = "several_winners"
    NOBODY_TO_BEAT = "nobody_to_beat"
    DROPS_OFF = "drops_off"
    NO_DEAL_SHOW = "no_deal_show"
    MISSING_POINTS = "missing_points"  # name
    IMPOSSIBLE_POINTS = "impossible_points"  # points, cap
    IMPOSSIBLE_CARDS = "impossible_cards"  # see ImpossibleCards
    CARDS_DIFFER = "cards_differ_from_groups"
    FIXED_POINTS = "fixed_points"  # points, expected
    IMPOSSIBLE_VALUE = "impossible_value"  # value_points, possible
    HAND_WAS_STOPPED = "hand_was_stopped"  # name, sure (else the winner may just be unmarked)
    CANNOT_REJOIN = "cannot_rejoin"  # name
    ENTRY_CLOSED = "entry_closed"  # highest_allowed
    BAD_SEATING = "bad_seating"
    NO_SUCH_SPLIT = "no_such_split"
    BAD_SHARES = "bad_shares"  # prize
    SHARES_NOT_CUSTOM = "shares_not_custom"
    NO_SUCH_TRANSFER = "no_such_transfer"
    NOTHING_TO_UNDO = "nothing_to_undo"
    NOTHING_TO_REDO = "nothing_to_redo"
    PROPOSALS_OFF = "proposals_off"
    NO_SUCH_SHEET = "no_such_sheet"
    UNKNOWN_MEMBER = "unknown_member"
    SAME_MEMBER = "same_member"  # name
    MEMBER_TWICE = "member_twice"  # name
    TOO_MANY_MEMBERS = "too_many_members"  # limit
    MEMBER_HAS_PLAYED = "member_has_played"  # name
    PLAYED_TOGETHER = "played_together"  # name, other
    CLUB_FULL = "club_full"  # limit
    IN_ANOTHER_CLUB = "in_another_club"
    TABLE_SIZES = "table_sizes"  # players, tables, low, high
    PAYS_SELF = "pays_self"
    NO_SUCH_PAYMENT = "no_such_payment"
    NO_SUCH_IMPORT = "no_such_import"
    NO_SUCH_ONLINE_GAME = "no_such_online_game"
    UNKNOWN_TIME_ZONE = "unknown_time_zone"
    BAD_CURRENCY = "bad_currency"  # limit
    MALFORMED = "malformed"  # a stored or imported entry; `field` is the path to the fault


class LedgerError(ValueError):
    """`field` names the input at fault, and `player` the id whose result or share it is."""

    def __init__(
        self, code: Refusal, field: str | None = None, player: str | None = None, **details: Any
    ) -> None:
        super().__init__(f"{code}: {field} {player} {details}")
        self.code = code
        self.field = field
        self.player = player
        self.details = details
