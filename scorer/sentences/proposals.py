"""The counts that players have sent in, in words."""

from django.conf import settings
from django.utils.translation import gettext as _

from checker.sentences import wild_name
from rummy_site.common.words import listed
from scorer.ledger.entries import Result
from scorer.ledger.proposals import SentCount, rival_wilds, rival_winners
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
        names, found = names_of(self.standing.players), []
        if winners := rival_winners(self.proposals):
            sentence = _("%(names)s each say that they won.")
            found.append(sentence % {"names": listed(names[each] for each in winners)})
        if wilds := rival_wilds(self.proposals, self.standing.rules):
            said = (f"{names[player]}: {wild_name(wild)}" for player, wild in wilds.items())
            found.append(_("The wild cards differ. %(said)s.") % {"said": " · ".join(said)})
        return found


def short_form(count: SentCount) -> str:
    score = count.score
    return str(score.points) if score.result is Result.LOST else result_name(score.result)


def means_of(count: SentCount) -> str:
    if count.claim.points is not None and count.claim.result is Result.LOST:
        return _("Sent as a number")
    return _("Sent as cards") if count.score.has_cards else _("Sent in")
