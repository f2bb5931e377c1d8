"""Every change to a sheet, newest first, and taking the latest one back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scorer import reads
from scorer.ledger import actions
from scorer.ledger.entries import Correction, Entry, Hand, Undo
from scorer.ledger.replay import standing_positions
from scorer.models import Sheet
from scorer.sentences import entry_sentence, names_after
from scorer.sentences.rescoring import Difference, differences

from .access import scorer_only, viewer
from .attempts import try_to_write

CHANGES_A_PAGE = 50


@dataclass(frozen=True)
class _Change:
    """An entry, with the names of its time. A correction `replaced` a hand or a correction."""

    position: int
    entry: Entry
    time: datetime
    names: Mapping[str, str]
    replaced: Hand | Correction | None = None
    took_back: "_Change | None" = None

    @property
    def sentence(self) -> str:
        if self.took_back:
            return _("Undo: %(change)s") % {"change": self.took_back.sentence}
        return entry_sentence(self.entry, self.names)

    @property
    def differences(self) -> list[Difference]:
        if self.replaced and isinstance(self.entry, Correction):
            return differences(self.replaced, self.entry, self.names)
        return []


@require_safe
@viewer
def show_history(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    return _page(request, sheet)


@scorer_only
def undo_latest(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    # The language switch comes back to a refused undo's address with a GET.
    if request.method == "POST" and (problem := try_to_write(request, sheet, actions.undo)):
        return _page(request, Sheet.find(sheet.id), problem, status=409)
    return redirect("scorer:history", sheet.id)


def _page(request: HttpRequest, sheet: Sheet, problem: str = "", status: int = 200) -> HttpResponse:
    history = reads.history(sheet)
    standing = standing_positions([dated.entry for dated in history])
    newest_first = list(_changes(history))[::-1]
    context: dict[str, Any] = {
        "sheet": sheet,
        "problem": problem,
        "page": Paginator(newest_first, CHANGES_A_PAGE).get_page(request.GET.get("page")),
        "undone": {change.took_back.position for change in newest_first if change.took_back},
        "next_to_undo": standing[-1] if standing else None,
        "hands": set(reads.line_rows(sheet).exclude(number=None).values_list("number", flat=True)),
    }
    return render(request, "scorer/corrections/history.html", context, status=status)


def _changes(history: Sequence[reads.DatedEntry]) -> Iterator[_Change]:
    names: Mapping[str, str] = {}
    standing: list[_Change] = []
    wordings: dict[int, list[Hand | Correction]] = {}  # of each hand, the one in force last
    for position, (entry, time) in enumerate(history):
        if isinstance(entry, Undo):
            gone = standing.pop()
            if isinstance(gone.entry, Hand | Correction):
                wordings[gone.entry.number].pop()
            names = gone.names
            yield _Change(position, entry, time, names, took_back=gone)
            continue
        replaced = wordings[entry.number][-1] if isinstance(entry, Correction) else None
        if isinstance(entry, Hand | Correction):
            wordings.setdefault(entry.number, []).append(entry)
        standing.append(_Change(position, entry, time, names, replaced))
        yield standing[-1]
        names = names_after(entry, names)
