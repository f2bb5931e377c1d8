"""A small form's write, and the sentence for one that is turned down."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from django.http import HttpRequest
from django.utils.translation import gettext as _

from checker.hands import RulesError
from checker.sentences import error_sentence
from scorer.ledger.entries import Event, Reversal
from scorer.ledger.errors import LedgerError
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.records import KeyReused, StaleVersion
from scorer.records.commits import SHORTEST_CREATION_KEY
from scorer.records.tokens import digest
from scorer.sentences import refusal_sentence
from scorer.writes import write

from .access import attempt_from

__all__ = ["create_once", "problem_with", "try_to_write"]

_Source = TypeVar("_Source")


def create_once(
    request: HttpRequest, create: Callable[[_Source, str | None], Sheet], source: _Source
) -> Sheet:
    """A double tap makes one sheet; a form that was gone back to and changed makes another."""
    key = request.POST.get("idempotency_key", "")
    if len(key) >= SHORTEST_CREATION_KEY:
        with suppress(KeyReused):
            return create(source, digest(repr((key, source))))
    return create(source, None)


def problem_with(change: Callable[[], object]) -> str | None:
    """Makes the change, or else says why not."""
    try:
        change()
    except (StaleVersion, KeyReused):
        return _("The sheet has changed since you opened this page. Check it, then try again.")
    except LedgerError as error:
        return refusal_sentence(error)
    except RulesError as error:
        return error_sentence(error)
    return None


def try_to_write(
    request: HttpRequest, sheet: Sheet, action: Callable[[Standing], Event | Reversal]
) -> str | None:
    return problem_with(lambda: write(sheet, attempt_from(request), action))
