"""Why a sheet or a club refused something."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from checker.sentences import error_sentence
from rummy_site.common.words import isolated, say_amount
from scorer.ledger.entries import Format
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.scores import ImpossibleCards

_LONGEST_PATH = 80
_NAMES = {"name", "other"}
_IN_HUNDREDTHS = ("point_value", "entry", "kitty", "amount")

_SENTENCES = {
    Refusal.PLAYER_COUNT: gettext_lazy("A table has %(low)d to %(high)d players."),
    Refusal.TOO_MANY_NAMES: gettext_lazy(
        "A sheet holds at most %(limit)d names, counting those who have gone."
    ),
    Refusal.EMPTY_NAME: gettext_lazy("Type a name."),
    Refusal.LONG_NAME: gettext_lazy("A name can have at most %(limit)d characters."),
    Refusal.UNPRINTABLE_NAME: gettext_lazy("This name holds a character that can’t be shown."),
    Refusal.SAME_NAME: gettext_lazy(
        "Someone here is already called “%(name)s”. Add an initial to tell them apart."
    ),
    Refusal.OUT_OF_RANGE: gettext_lazy("Give a number from %(low)s to %(high)s."),
    Refusal.SHEET_FINISHED: gettext_lazy("This sheet is finished. Undo its ending to play on."),
    Refusal.UNKNOWN_PLAYER: gettext_lazy("There is no such player on this sheet."),
    Refusal.UNKNOWN_HAND: gettext_lazy("There is no hand %(number)d on this sheet."),
    Refusal.PLAYER_NOT_IN: gettext_lazy("%(name)s is not in play."),
    Refusal.MISSING_RESULT: gettext_lazy("%(name)s has no result yet."),
    Refusal.NO_WINNER: gettext_lazy("Mark who won this hand."),
    Refusal.SEVERAL_WINNERS: gettext_lazy("A hand has only one winner."),
    Refusal.NOBODY_TO_BEAT: gettext_lazy("At least two people must play a hand."),
    Refusal.DROPS_OFF: gettext_lazy("This table plays without drops."),
    Refusal.NO_DEAL_SHOW: gettext_lazy(
        "A deal show is only for a loser, and only where the house rules have it."
    ),
    Refusal.MISSING_POINTS: gettext_lazy("Give the points or the cards of %(name)s."),
    Refusal.IMPOSSIBLE_POINTS: gettext_lazy("A count runs from 0 to %(cap)d at this table."),
    Refusal.IMPOSSIBLE_CARDS: gettext_lazy("These cards could not have been dealt."),
    Refusal.CARDS_DIFFER: gettext_lazy(
        "The groups hold other cards than the hand. Give the one or the other."
    ),
    Refusal.FIXED_POINTS: gettext_lazy(
        "This result costs %(expected)d at this table, not %(points)d."
    ),
    Refusal.IMPOSSIBLE_VALUE: gettext_lazy(
        "Value cards can’t come to %(value_points)d at this table. They can be %(possible)s."
    ),
    Refusal.HAND_WAS_STOPPED: gettext_lazy("A wrong show stopped this hand, so %(name)s scores 0."),
    Refusal.CANNOT_REJOIN: gettext_lazy(
        "%(name)s can’t rejoin. That is only for a player who has just gone out."
    ),
    Refusal.ENTRY_CLOSED: gettext_lazy(
        "Nobody can come in now. That needs two players still in, "
        "with the highest on %(highest_allowed)d or less."
    ),
    Refusal.BAD_SEATING: gettext_lazy("Give everyone who is still in exactly one seat."),
    Refusal.NO_SUCH_SPLIT: gettext_lazy("This pot can’t be split that way."),
    Refusal.BAD_SHARES: gettext_lazy("The shares must add up to %(prize)s, with none below 0."),
    Refusal.SHARES_NOT_CUSTOM: gettext_lazy(
        "This way of splitting gives other shares. Choose a custom split to set your own."
    ),
    Refusal.NO_SUCH_TRANSFER: gettext_lazy("There is no such payment to mark."),
    Refusal.NOTHING_TO_UNDO: gettext_lazy("There is nothing to undo."),
    Refusal.NOTHING_TO_REDO: gettext_lazy("There is nothing to redo."),
    Refusal.PROPOSALS_OFF: gettext_lazy("The scorer of this sheet enters every count."),
    Refusal.NO_SUCH_SHEET: gettext_lazy("There is no such sheet. It may have been deleted."),
    Refusal.UNKNOWN_MEMBER: gettext_lazy("There is no such member in this club."),
    Refusal.SAME_MEMBER: gettext_lazy(
        "“%(name)s” is already in this club. Add an initial to tell them apart."
    ),
    Refusal.MEMBER_TWICE: gettext_lazy("%(name)s is chosen twice. Choose each person once."),
    Refusal.TOO_MANY_MEMBERS: gettext_lazy(
        "A club holds at most %(limit)d names, counting guests and those who have retired."
    ),
    Refusal.MEMBER_HAS_PLAYED: gettext_lazy(
        "%(name)s has results or payments in this club, and so can be retired but not removed."
    ),
    Refusal.PLAYED_TOGETHER: gettext_lazy(
        "%(name)s and %(other)s have played against each other, so they can’t be one person."
    ),
    Refusal.CLUB_FULL: gettext_lazy("A club holds at most %(limit)d games, and as many payments."),
    Refusal.IN_ANOTHER_CLUB: gettext_lazy("This sheet is in another club. Take it out first."),
    Refusal.TABLE_SIZES: gettext_lazy(
        "A table has %(low)d to %(high)d players. Players: %(players)d. Tables: %(tables)d."
    ),
    Refusal.PAYS_SELF: gettext_lazy("A payment needs two different people."),
    Refusal.NO_SUCH_PAYMENT: gettext_lazy("There is no such payment to take back."),
    Refusal.NO_SUCH_IMPORT: gettext_lazy("There is no such import to take back."),
    Refusal.NO_SUCH_ONLINE_GAME: gettext_lazy(
        "The club has no such online game. It may have been removed."
    ),
    Refusal.UNKNOWN_TIME_ZONE: gettext_lazy("Give a time zone’s name, such as Asia/Kolkata."),
    Refusal.BAD_CURRENCY: gettext_lazy(
        "A currency label, such as ₹ or chips, has at most %(limit)d characters and no digits."
    ),
    Refusal.MALFORMED: gettext_lazy("The sheet is damaged at “%(path)s”."),
}
_WHO_WON = gettext_lazy(
    "Who won this hand? Mark them as Won. If the wrong show ended it, %(name)s scores 0."
)
_NOT_IN_FORMAT = {
    Format.POINTS: gettext_lazy("A points sheet doesn’t allow this."),
    Format.POOL: gettext_lazy("A pool doesn’t allow this."),
    Format.DEALS: gettext_lazy("A deals sheet doesn’t allow this."),
}
_FULL = {
    "hands": gettext_lazy(
        "A sheet holds at most %(limit)d hands. You can still correct them, undo, end this sheet "
        "and settle up. Start a new one to play on."
    ),
    "changes": gettext_lazy(
        "A sheet holds at most %(limit)d changes. You can still undo, end this sheet and settle "
        "up. Start a new one to play on."
    ),
    "undos": gettext_lazy(
        "This sheet is full, and nothing more can be taken back. You can still end it, mark "
        "payments and export it."
    ),
}


def refusal_sentence(error: LedgerError) -> str:
    if isinstance(error, ImpossibleCards):
        return error_sentence(error.error)
    details = _as_said(error)
    if error.code is Refusal.NOT_IN_THIS_FORMAT:
        return str(_NOT_IN_FORMAT[details["format"]])
    if error.code is Refusal.SHEET_FULL:
        return _FULL[details["what"]] % details
    if error.code is Refusal.IMPOSSIBLE_POINTS and details["points"] == 1:
        return _("No hand can count 1 at this table: the lowest card is worth 2.")
    if error.code is Refusal.IMPOSSIBLE_VALUE:
        if not any(details["possible"]):
            return _("This sheet doesn’t count value cards.")
        details["possible"] = ", ".join(map(str, details["possible"]))
    if error.code is Refusal.HAND_WAS_STOPPED and not details.get("sure"):
        return _WHO_WON % details
    return _SENTENCES[error.code] % details


def _as_said(error: LedgerError) -> dict[str, Any]:
    amounts = ("low", "high") if error.field in _IN_HUNDREDTHS else ("prize",)
    said = {name: say_amount(value) for name, value in error.details.items() if name in amounts}
    said |= {each: isolated(error.details[each]) for each in error.details.keys() & _NAMES}
    return {**error.details, **said, "path": (error.field or "")[:_LONGEST_PATH]}
