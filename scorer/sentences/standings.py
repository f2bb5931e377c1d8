"""The standings in words, for the banner, a message, a picture and a voice."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rummy_site.common.words import figure, isolated
from scorer.ledger.entries import Format
from scorer.ledger.standing import Player, Standing
from scorer.sentences import format_name


@dataclass(frozen=True)
class Place:
    rank: int
    player: Player
    won: bool
    note: str

    @property
    def total(self) -> str:
        return figure(self.player.total)

    @property
    def score(self) -> str:
        note = f" ({self.note})" if self.note else ""
        return f"{isolated(self.player.name)}: {self.total}{note}"


@dataclass(frozen=True)
class StandingsReport:
    title: str
    progress: str
    label: str  # stands above the winners' names
    winners: list[str]
    places: list[Place]

    @property
    def headline(self) -> str:
        winners = ", ".join(map(isolated, self.winners))
        return f"{self.label}: {winners}" if winners else self.label

    @property
    def one_line(self) -> str:
        return " · ".join([self.progress, *(place.score for place in self.places)])

    @property
    def speech(self) -> str:
        return "\n".join([self.progress, self.headline, *(place.score for place in self.places)])


def report_on(standing: Standing) -> StandingsReport:
    hands = standing.hands_played
    progress = ngettext("After %(count)d hand", "After %(count)d hands", hands) % {"count": hands}
    return StandingsReport(
        title=format_name(standing.terms),
        progress=progress if hands else _("Before the first hand"),
        label=_label(standing),
        winners=[player.name for player in standing.winners],
        places=_places(standing),
    )


def _label(standing: Standing) -> str:
    if standing.in_play_off:
        return _("Tied: the leaders play on")
    if not standing.finished:
        return _("Standings")
    if len(standing.winners) == 1:
        return _("Winner")
    return _("Winners by agreement") if standing.split else _("Joint winners")


def _places(standing: Standing) -> list[Place]:
    winners = standing.winners
    places = []
    for rank, player in standing.ranked:
        won = player in winners
        places.append(Place(rank, player, won, "" if won else _note(standing, player)))
    return places


def _note(standing: Standing, player: Player) -> str:
    if player.cancelled:
        return _("entry cancelled")
    if standing.split and not player.out:
        return _("no share of the pot")
    if player.left:
        return _("left the table")
    return _("out") if player.out and standing.terms.format is Format.POOL else ""
