"""What many audited hands add up to."""

from collections import Counter

from .reading import PRINTED
from .transcript import Transcript


def tally(transcript: Transcript) -> Counter[str]:
    """One hand's share of the figures. Tallies add up."""
    counts = [score.points for score in transcript.scores.values() if score.result == "lost"]
    return Counter(score.result for score in transcript.scores.values()) + Counter(
        hands=1,
        seats=len(transcript.dealt.hands),
        turns=sum(not move.act.startswith("draw") for move in transcript.moves),
        lost_points=sum(counts),
        at_the_cap=counts.count(transcript.rules.full_count),
        printed_cut=int(transcript.dealt.cut == PRINTED),
        void=int(not transcript.scores),
    )


def figures(total: Counter[str]) -> dict[str, str]:
    """A losing hand is one that was counted: not a drop or a wrong show."""

    def ratio(part: str, whole: str, style: str = ".1%") -> str:
        return format(total[part] / total[whole], style) if total[whole] else "-"

    return {
        "Hands verified": f"{total['hands']:,}",
        "Losing hands counted": f"{total['lost']:,}",
        "Mean cost of a losing hand": ratio("lost_points", "lost", ".1f"),
        "Losing hands at the cap": ratio("at_the_cap", "lost"),
        "Printed joker cut": ratio("printed_cut", "hands"),
        "First drops, of hands dealt": ratio("first_drop", "seats"),
        "Middle drops, of hands dealt": ratio("middle_drop", "seats"),
        "Wrong shows": f"{total['wrong_show']:,}",
        "Turns in a hand, all seats": ratio("turns", "hands", ".1f"),
        "Void hands": f"{total['void']:,}",
    }
