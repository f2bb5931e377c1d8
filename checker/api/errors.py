"""The engine's refusals as the API's errors, each pinned to the field at fault."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from rest_framework.exceptions import ValidationError

from checker.hands import Card, ErrorCode, HandError, RulesError
from checker.sentences import error_sentence
from rummy_site.common.api.errors import field_error


def engine_error(error: HandError | RulesError, attr: str | None = None) -> ValidationError:
    """The engine's refusal as a 400. Inside a field, DRF supplies `attr`."""
    code, sentence = error.code.value, error_sentence(error)
    return ValidationError(sentence, code) if attr is None else field_error(attr, code, sentence)


def hand_error(error: HandError, sent: Mapping[str, Sequence[Card | None]]) -> ValidationError:
    """A 400 pinned to the field at fault. `sent` has each field's cards, the hand's first."""
    return engine_error(error, _field_at_fault(error, sent))


@contextmanager
def groups_must_be_marked(attr: str) -> Iterator[None]:
    """Around judging a typed show. Any other fault of the cards is left for later checks."""
    try:
        yield
    except HandError as error:
        if error.code is ErrorCode.GROUPS_NOT_MARKED:
            raise engine_error(error, attr) from error


def _field_at_fault(error: HandError, sent: Mapping[str, Sequence[Card | None]]) -> str:
    if error.code is ErrorCode.WILD_NEEDS_SUIT:
        return "wild"
    if error.code is ErrorCode.TOO_MANY_COPIES:
        copies = 0
        for name, cards in sent.items():
            copies += cards.count(error.details["card"])
            if copies > error.details["allowed"]:
                return name
    return next(iter(sent))
