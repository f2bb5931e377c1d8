"""The counts that players have sent in, in words."""

from collections.abc import Mapping

from django.conf import settings
from django.utils.translation import gettext as _

from checker.sentences import wild_name
from rummy_site.common.words import listed
from scorer.ledger.entries import Result, Score
from scorer.ledger.proposals import SentCount, rival_wilds, rival_winners
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.sentences.words import names_of, result_name


class SentIn:
    def __init__(self, sheet: Sheet) -> None:
        self.standing, self.proposals = sheet.standing, sheet.proposals
        # Nobody else can open a phone's own sheet.
        self.is_open = sheet.takes_proposals and not (self.standing.finished or settings.ON_DEVICE)

    @property
    def by_player(self) -> dict[str, str]:
        return {player: short_form(each) for player, each in self.proposals.items()}

    @property
    def progress(self) -> str:
        counts = {"sent": len(self.proposals), "players": len(self.standing.still_in)}
        return _("%(sent)d of %(players)d in") % counts if self.proposals else ""

    @property
    def disagreements(self) -> list[str]:
        names = names_of(self.standing.players)
        found = two_winners(self.standing, {p: each.score for p, each in self.proposals.items()})
        if wilds := rival_wilds(self.proposals, self.standing.rules):
            said = (f"{names[player]}: {wild_name(wild)}" for player, wild in wilds.items())
            found.append(_("The wild cards differ. %(said)s.") % {"said": " · ".join(said)})
        return found


def two_winners(standing: Standing, scores: Mapping[str, Score]) -> list[str]:
    """A sentence that names them, or none."""
    winners = rival_winners(scores)
    names = [name for player, name in names_of(standing.players).items() if player in winners]
    return [_("%(names)s each say that they won.") % {"names": listed(names)}] if names else []


def short_form(count: SentCount) -> str:
    score = count.score
    return str(score.points) if score.result is Result.LOST else result_name(score.result)


def means_of(count: SentCount) -> str:
    if count.claim.points is not None and count.claim.result is Result.LOST:
        return _("Sent as a number")
    return _("Sent as cards") if count.score.has_cards else _("Sent in")
