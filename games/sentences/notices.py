"""What is unusual about a hand: a printed joker for its cut card, or a tie to break."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from checker.hands import PRINTED_JOKER, Rules, Wild, jokers_for
from checker.hands.cards import Rank, place_of
from checker.sentences import card_name
from rummy_site.common.words import figure, listed
from scorer.ledger.standing import Standing


def cut_sentence(wild: Wild, rules: Rules) -> str:
    """Empty unless a printed joker was cut, since any other card shows what is wild."""
    if wild != PRINTED_JOKER:
        return ""
    jokers = sorted(jokers_for(wild, rules) - {PRINTED_JOKER}, key=place_of)
    if not jokers:
        return _("A printed joker was cut, so only printed jokers are wild.")
    if others := [card_name(card) for card in jokers if card.rank is not Rank.ACE]:
        sentence = _("A printed joker was cut, so Aces are wild, along with the %(cards)s.")
        return sentence % {"cards": listed(others)}
    return _("A printed joker was cut, so Aces are wild.")


def tie_break_sentence(standing: Standing, names: Sequence[str]) -> str:
    """For the hand in play; empty unless it is a tie-break. `names` are by seat."""
    sentence = _(
        "Tie-break deal: %(names)s are tied on %(chips)s chips, and play on until one leads."
    )
    return about_the_tie(sentence, standing, names)


def about_the_tie(sentence: str, standing: Standing, names: Sequence[str]) -> str:
    """Fills in the `names` and `chips` of those who are tied after the deals, if any are."""
    if not standing.in_play_off:
        return ""
    tied = [names[seat] for seat, player in enumerate(standing.players) if not player.out]
    return sentence % {"names": listed(tied), "chips": figure(standing.still_in[0].total)}
