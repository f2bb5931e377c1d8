"""The typed hand. The picker, the address and shared links all speak through the same fields."""

from collections.abc import Callable
from typing import Any, Self

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from .entries import NO_WILD, Entry, Mode, Result, result_of
from .hands import (
    Card,
    ErrorCode,
    HandError,
    Rules,
    RulesError,
    parse_cards,
    parse_groups,
    parse_wild,
)
from .sentences import error_sentence

__all__ = ["HandForm", "ReadField"]

_LONGEST_TEXT = 2000
_AS_TYPED = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}


class ReadField(forms.CharField):
    """Text that `read` makes sense of, such as cards; left empty, it cleans to `None`."""

    def __init__(self, read: Callable[[str], object], **options: Any) -> None:
        super().__init__(required=False, **options)
        self.read = read

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        try:
            return self.read(text) if text else None
        except HandError as error:
            raise forms.ValidationError(error_sentence(error), error.code) from error


class _CardsField(ReadField):
    def __init__(self, read: Callable[[str], object], **options: Any) -> None:
        super().__init__(read, max_length=_LONGEST_TEXT, label_suffix="", **options)
        self.widget.attrs.update(_AS_TYPED)


def _read_wild(text: str) -> str:
    return str(parse_wild(text) or NO_WILD)


def _read_finish(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise forms.ValidationError(gettext("The finish card must be one card."))
    return cards[0]


class HandForm(forms.Form):
    wild = _CardsField(
        _read_wild,
        label=_("Wild card"),
        help_text=_("The cut card, such as 7C. If there is no cut card, type “none”."),
    )
    cards = _CardsField(
        parse_groups,
        label=_("Cards"),
        help_text=_("Such as 4H 5H 6H 10S QD PJ. To judge a show, put | between its groups."),
        widget=forms.Textarea({"rows": 3}),
    )
    finish = _CardsField(_read_finish, label=_("Finish card (optional)"))

    @classmethod
    def from_query(cls, query: QueryDict) -> Self:
        """`groups=` is another name for the cards of a show."""
        data = query.dict()
        groups = [text for text in query.getlist("groups") if text.strip()]
        if groups:
            data |= {"mode": Mode.SHOW, "cards": " | ".join(groups)}
        return cls(data)

    @property
    def entry(self) -> Entry:
        """As much as could be read."""
        self.is_valid()
        groups, finish = self.cleaned_data.get("cards") or (), self.cleaned_data.get("finish")
        shown = self.data.get("mode") == Mode.SHOW or len(groups) > 1 or self._ends_group or finish
        mode = Mode.SHOW if shown else Mode.COUNT
        return Entry(mode, self.cleaned_data.get("wild") or "", groups, finish)

    @property
    def starts_new_group(self) -> bool:
        return self._ends_group and bool(self.entry.groups)

    @property
    def _ends_group(self) -> bool:
        return str(self.data.get("cards", "")).rstrip().endswith("|")

    @property
    def problems(self) -> list[str]:
        return [str(problem) for problems in self.errors.values() for problem in problems]

    def answer(self, rules: Rules) -> Result | None:
        """The result, if there are cards; or None, with `problems` saying what stops it."""
        entry = self.entry
        if self.errors or not entry.cards:
            return None
        if not entry.wild:
            self.add_error(None, gettext("Which card is wild? The count depends on it."))
            return None
        try:
            return result_of(entry, rules)
        except (HandError, RulesError) as error:
            field = "wild" if error.code is ErrorCode.WILD_NEEDS_SUIT else None
            self.add_error(field, error_sentence(error))
            return None
