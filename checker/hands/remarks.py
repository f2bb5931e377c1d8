"""Remarks among the cards, such as "9♦ (joker)" or "Set of 9s:". A remark is never a card."""

import re
from collections.abc import Callable, Sequence

from .cards import PRINTED_JOKER
from .tokens import LABEL_MARK, Role, Token, roles_of, typed_as

# In the `code` of the gap that follows a card which the writer called a joker.
JOKER_MARK = "*"

# What a remark becomes: a role and a code. None leaves it to be read as cards.
_Meaning = tuple[Role, str] | None
_Reader = Callable[[re.Match[str], Sequence[Token]], _Meaning]
_CALLED_JOKER, _LABEL = (Role.SPACE, JOKER_MARK), (Role.STOP, LABEL_MARK)

# The patterns below match the tokens' roles, with these two told apart from other cards and ranks.
_JOKER_CODE, _ARTICLE = "P", "a"
_CARD = r"(?:[CL]|R[- ]+(?:o +)?S|S +(?:k +)?R|R)"
_LINE_START = r"(?:^|(?<=;))[- ]*"


def without_remarks(tokens: list[Token]) -> list[Token]:
    """Each remark becomes a gap, or one token that can't be read."""
    roles = _roles(tokens)
    for pattern, meaning in _REMARKS:
        kept, end = [], 0
        for found in pattern.finditer(roles):
            remark = tokens[slice(*found.span("remark"))]
            if read := meaning(found, remark) if callable(meaning) else meaning:
                kept += [*tokens[end : found.start("remark")], Token(*read, typed_as(remark))]
                end = found.end("remark")
        if kept:
            tokens = [*kept, *tokens[end:]]
            roles = _roles(tokens)
    return tokens


def _roles(tokens: list[Token]) -> str:
    roles: list[str] = [token.role for token in tokens]
    for at, token in enumerate(tokens):
        if token.role is Role.CARD and token.code == PRINTED_JOKER:
            roles[at] = _JOKER_CODE
        elif token.typed == "as" and _is_the_word_as(tokens, at):
            roles[at] = Role.STANDS_FOR
        elif token.typed == "a" and _is_among_words(tokens, at):
            roles[at] = _ARTICLE
    return "".join(roles)


def _is_the_word_as(tokens: list[Token], at: int) -> bool:
    """Anywhere else, and among codes that are written like it, "as" is the Ace of spades."""
    before, after = tokens[max(at - 2, 0) : at], tokens[at + 1 : at + 4]
    if re.search(r"_ l|<_ .>", f"{roles_of(before)}_{roles_of(after)}"):  # as pure; (as 6s)
        return True
    follows_a_joker = bool(before) and before[0].code == PRINTED_JOKER
    return follows_a_joker and not re.fullmatch(r"[ -~]*[a-z][ -~]*", typed_as(after[:2]))


def _is_among_words(tokens: list[Token], at: int) -> bool:
    """As in "is this a valid show"."""
    words = [tokens[place] for place in (at - 2, at + 2) if 0 <= place < len(tokens)]
    passed_over = all(word.role in (Role.SPACE, Role.IS, Role.LABEL) for word in words)
    return passed_over and at + 2 < len(tokens) and all(word.typed.isalpha() for word in words)


def _sender(_found: re.Match[str], remark: Sequence[Token]) -> _Meaning:
    is_a_name = len(remark[0].typed) > 2 and _only_words(remark)
    return (Role.STOP, "") if is_a_name else None


def _heading(found: re.Match[str], remark: Sequence[Token]) -> _Meaning:
    roles = found["remark"]
    is_a_label = Role.LABEL in roles or (Role.UNCLEAR in roles and len(typed_as(remark)) > 4)
    return _LABEL if is_a_label and len(re.findall("[CRJ]", roles)) <= 1 else None


def _in_brackets(found: re.Match[str], remark: Sequence[Token]) -> _Meaning:
    card, inside = found["card"], found["inside"].strip()
    if not card:
        # On its own, it may be about the group before it.
        return (Role.UNCLEAR, "") if re.fullmatch(r"[w ]*J", inside) else None
    stands_for = rf"f? *{_CARD}" if card[0] in "JP" else rf"f *{_CARD}"
    if re.fullmatch(rf"[w ]*[wJ]|{stands_for}", inside):
        return _CALLED_JOKER
    if Role.ELSEWHERE in inside:
        return Role.APART, ""
    # One card could be what a joker stands for, the finish card, or one more of the hand.
    if re.fullmatch(rf"(?:[wJ, ]*f *)?{_CARD}|P|(?:p|,|[, ]*R) *J", inside):
        return Role.UNCLEAR, ""
    if not re.search(r"[CLPRSp]|J.*J", inside) and _only_words(remark):
        return _LABEL if Role.LABEL in inside else (Role.SPACE, "")
    return None


def _only_words(remark: Sequence[Token]) -> bool:
    """Whether nothing in it looks like a mistyped card."""
    unknown = (token.typed for token in remark if token.role is Role.UNKNOWN)
    return not any(re.search(r"[\d♠-♧]|^[AJQK].$", word) for word in unknown)


_PATTERNS: list[tuple[str, _Meaning | _Reader]] = [
    ("(?P<remark>a)", (Role.SPACE, "")),
    # A word before one card alone, as in "Trump: 9D", says something about that card.
    (rf"{_LINE_START}(?P<remark>(?:![ !RS]*|R):)(?! *{_CARD} *(?:;|$))", _sender),
    (rf"{_LINE_START}(?P<remark>[lCJN?][lCRJNo?<> ]*:)", _heading),
    ("(?P<remark>l +o|f *l)", _LABEL),  # sequence of hearts; 4H 5H 6H = pure
    (rf"{_LINE_START}S(?P<remark> *f)", (Role.COLON, "")),  # ♥ = 5 6 7
    (r"(?P<card>[CLJPRS] *)?(?P<remark><(?P<inside>[^<>]*)>)", _in_brackets),
    (rf"(?<=[CLJPS]) *(?P<remark>f *{_CARD})", _CALLED_JOKER),  # joker as 6♠
    # The wild card or the finish card: "Cut: 9D", "joker is 9D", "9D is wild".
    (rf"(?P<remark>(?:[wx][wxJ ]*[-:fi]?|J *[:i]) *(?:{_CARD}|[JP]))", (Role.APART, "")),
    (rf"(?P<remark>{_CARD} *i *[wxJ])", (Role.APART, "")),
]
_REMARKS = [(re.compile(pattern), meaning) for pattern, meaning in _PATTERNS]
