"""A club, and the rows that its figures are summed from. They change only under its row's lock."""

from functools import lru_cache

from django.db import models
from django.utils import timezone

from rummy_site.common.codec import from_json
from rummy_site.common.records.models import Record
from scorer.clubs.roster import Roster
from scorer.ledger.opening import Setup

USUAL_TIME_ZONE = "Asia/Kolkata"
MOST_GAMES = 20_000  # and as many payments


class Club(Record):
    name = models.CharField(max_length=64)
    currency = models.CharField(max_length=16, default="")
    round_to = models.PositiveSmallIntegerField(default=0)
    time_zone = models.CharField(max_length=64, default=USUAL_TIME_ZONE)
    roster_json = models.TextField()
    usual_json = models.TextField()
    merges_json = models.TextField(default="{}", db_default="{}")

    @property
    def roster(self) -> Roster:
        return _read_roster(self.roster_json)

    @property
    def usual(self) -> Setup:
        return from_json(Setup, self.usual_json)

    @property
    def merges(self) -> dict[str, str]:
        """Who each merged id is now. An online table may still have the old one in a seat."""
        return from_json(dict[str, str], self.merges_json)


class ClubGame(models.Model):
    """One of the club's sheets, a past result from a spreadsheet, or an online game."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="games", db_index=False)
    sheet = models.OneToOneField("scorer.Sheet", models.CASCADE, null=True, related_name="game")
    evening = models.DateField()
    batch = models.PositiveIntegerField()  # shared by the tables of a draw, or an import's rows
    finished = models.BooleanField(default=False)
    settled = models.BooleanField(default=False)  # before it came, so it is in no balance
    online = models.BooleanField(default=False, db_default=False)
    began = models.DateTimeField(null=True)  # of an online game, so that a new time zone moves it

    class Meta:
        indexes = [models.Index(fields=["club", "evening"], name="game_by_evening")]

    def __str__(self) -> str:
        return f"Game of {self.club_id} on {self.evening}"


class Seat(models.Model):
    """Who a player of a game is; and once it has finished, how they did."""

    game = models.ForeignKey(ClubGame, models.CASCADE, related_name="seats", db_index=False)
    player = models.CharField(max_length=16)
    member = models.CharField(max_length=16)
    rank = models.PositiveSmallIntegerField(default=0)  # 0 for one whose result doesn't count
    wins = models.PositiveSmallIntegerField(default=0)  # 1 or 0
    net = models.BigIntegerField(default=0)
    hands = models.PositiveIntegerField(default=0)
    drops = models.PositiveIntegerField(default=0)
    points = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "member"], name="one_seat")]

    def __str__(self) -> str:
        return f"Seat of {self.member}"


class ClubPayment(models.Model):
    """Recorded in the club, or marked on a sheet, which it outlives. None is the kitty."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="payments")
    payer = models.CharField(max_length=16, null=True)  # noqa: DJ001
    payee = models.CharField(max_length=16, null=True)  # noqa: DJ001
    amount = models.BigIntegerField()
    time = models.DateTimeField(default=timezone.now)
    taken_back = models.BooleanField(default=False)
    sheet = models.ForeignKey("scorer.Sheet", models.SET_NULL, null=True, related_name="+")
    mark_json = models.TextField(default="")  # the sheet's own entry

    def __str__(self) -> str:
        return f"Payment in {self.club_id}"


@lru_cache(maxsize=64)
def _read_roster(text: str) -> Roster:
    return from_json(Roster, text)
