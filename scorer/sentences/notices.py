"""What the table should be told, though nothing is refused."""

from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _

from checker.hands import copies_of
from checker.sentences import card_name
from rummy_site.common.words import figure, listed
from scorer.ledger.entries import Score
from scorer.ledger.limits import MOST_PLAYERS
from scorer.ledger.scores import excess_copies
from scorer.ledger.standing import Standing
from scorer.sentences.words import names_of

_MOST_CARDS_NAMED = 3


def table_notices(standing: Standing) -> Iterator[str]:
    if standing.in_play_off:
        tied = standing.still_in
        yield play_off_sentence(list(names_of(tied).values()), tied[0].total)
    went_out = names_of(each for each in standing.players if each.just_went_out)
    if went_out and standing.terms.out_at and (why := why_nobody_can_join(standing)):
        yield _("%(names)s can’t rejoin.") % {"names": listed(went_out.values())} + f" {why}"
    if standing.short_of_cards:
        yield _(
            "The decks hold too few cards to deal to %(players)d players. "
            "Add a deck in the house rules."
        ) % {"players": len(standing.still_in)}


def card_notices(number: int, scores: Mapping[str, Score], table: Standing) -> list[str]:
    """Cards that can't all have been dealt. The table may know better, so the hand still counts."""
    sentence = _(
        "%(card)s: in hand %(number)d, %(names)s hold %(count)d between them, "
        "but the decks hold only %(allowed)d. Check their cards."
    )
    return [
        sentence
        % {
            "card": card_name(card),
            "number": number,
            "names": listed(names_of(map(table.player, holders)).values()),
            "count": len(holders),
            "allowed": copies_of(card, table.rules),
        }
        for card, holders in list(excess_copies(scores, table.rules).items())[:_MOST_CARDS_NAMED]
    ]


def play_off_sentence(names: list[str], chips: int) -> str:
    sentence = _("%(names)s are tied on %(chips)s chips, and play on until one leads.")
    return sentence % {"names": listed(names), "chips": figure(chips)}


def why_nobody_can_join(standing: Standing) -> str:
    """Empty while someone may come in, and once the sheet is finished."""
    if standing.finished or standing.start_for_newcomer is not None:
        return ""
    if standing.is_full:
        return _("The table is full, with %(players)d players.") % {"players": MOST_PLAYERS}
    sentence = _("Nobody can come in once a player is above %(highest)d.")
    return sentence % {"highest": standing.highest_total_for_joining}
