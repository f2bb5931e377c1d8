"""The house rules form: a preset, and whatever the table does differently."""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponseBase, QueryDict
from django.template.loader import render_to_string
from django.utils.cache import patch_vary_headers
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from checker.hands import OPTIONS, PRESETS, Rules, RulesError, resolve_rules
from checker.sentences import error_sentence
from checker.sentences.house_rules import PRESET_NAMES, PRESET_SUMMARIES, TOPICS, WORDINGS, Wording

from .fields import ChoiceField, blank_text, rule_field
from .links import (
    DEFAULT_PRESET,
    PRESET_FIELD,
    RulesQuery,
    read_cookie,
    write_cookie,
)

# Sent back with the form: the rules that it was drawn with, to tell a change from a link's rules.
_SHOWN_FIELD = "rules_shown"
# The button that makes the rules on the screen one's own, changed or not.
_ADOPT_FIELD = "use_rules"
_FORM_FIELDS = frozenset({PRESET_FIELD, _SHOWN_FIELD, _ADOPT_FIELD, *OPTIONS})

RuleValues = Mapping[str, Any]
_Defaults = tuple[tuple[str, Any], ...]


class PresetRow(NamedTuple):
    value: str
    name: str
    summary: str


class Topic(NamedTuple):
    title: str
    fields: list[forms.BoundField]
    changed: bool
    has_errors: bool


class HouseRulesForm(forms.Form):
    """Always bound. Fields are named as the rules are, and a blank one is left to the preset."""

    def __init__(
        self, data: RuleValues | None = None, *, format_defaults: RuleValues | None = None
    ) -> None:
        super().__init__(data or {}, auto_id="rule-%s")
        self.format_defaults = format_defaults
        preset_wording = Wording(_("House rules"))
        self.fields[PRESET_FIELD] = ChoiceField(preset_wording, {name: name for name in PRESETS})
        self._add_rule_fields()

    @classmethod
    def from_request(cls, request: HttpRequest, format_defaults: RuleValues | None = None) -> Self:
        """The rules that the request names; failing that, the browser's; failing that, standard."""
        sent = request.POST if request.method == "POST" else request.GET
        if any(name in sent for name in (PRESET_FIELD, *OPTIONS)):
            return cls(sent, format_defaults=format_defaults)
        return cls.remembered(request, format_defaults)

    @classmethod
    def remembered(cls, request: HttpRequest, format_defaults: RuleValues | None = None) -> Self:
        remembered = cls(read_cookie(request), format_defaults=format_defaults)
        return remembered if remembered.is_valid() else cls(format_defaults=format_defaults)

    @property
    def preset(self) -> str:
        name = str(self.data.get(PRESET_FIELD, "")).strip()
        return name if name in PRESETS else DEFAULT_PRESET

    @property
    def chosen(self) -> dict[str, Any]:
        """What the user set, even where the preset agrees, and nothing that was left alone."""
        readable = [name for name in OPTIONS if name not in self.errors]
        values = {name: self.cleaned_data[name] for name in readable}
        return {name: value for name, value in values.items() if value is not None}

    @property
    def query(self) -> str:
        return RulesQuery(self.preset, self.chosen).query

    @property
    def problems(self) -> list[str]:
        """Every error, each a sentence that stands alone."""
        return [str(message) for messages in self.errors.values() for message in messages]

    def resolve(self, format_defaults: RuleValues | None = None) -> Rules:
        """The table's rules. Raises `ValidationError` unless the form is valid."""
        if not self.is_valid():
            raise ValidationError(self.problems)
        defaults = self.format_defaults if format_defaults is None else format_defaults
        return resolve_rules(self.preset, self.chosen, defaults)

    def remember(self, request: HttpRequest, response: HttpResponseBase) -> None:
        """Keep a choice that was just made in this form. Opening a link keeps nothing."""
        patch_vary_headers(response, ["Cookie"])
        if self.was_just_chosen(request):
            write_cookie(request, response, self.query)

    def was_just_chosen(self, request: HttpRequest) -> bool:
        # An address copied from the address bar carries the form's fields too.
        if not (self.is_valid() and _came_from_this_site(request)):
            return False
        return _ADOPT_FIELD in self.data or self.data.get(_SHOWN_FIELD) not in (None, self.query)

    def clean(self) -> None:
        if self.errors:
            return
        try:
            resolve_rules(self.preset, self.chosen, self.format_defaults)
        except RulesError as error:
            self.add_error(error.name if error.name in OPTIONS else None, error_sentence(error))

    def preset_rows(self) -> list[PresetRow]:
        return [PresetRow(p, str(PRESET_NAMES[p]), str(PRESET_SUMMARIES[p])) for p in PRESETS]

    def preset_name(self) -> str:
        return str(PRESET_NAMES[self.preset])

    def problems_outside_topics(self) -> list[str]:
        unshown = (messages for name, messages in self.errors.items() if name not in WORDINGS)
        return [str(message) for messages in unshown for message in messages]

    def topics(self) -> Iterator[Topic]:
        for title, names in TOPICS:
            fields = [self[name] for name in names]
            changed = any(field.value() for field in fields)
            yield Topic(str(title), fields, changed, any(field.errors for field in fields))

    def drawn_topics(self) -> str:
        """Drawing every widget is most of a page's time, and a table keeps to the same rules."""
        if not self.is_valid():
            return _draw_topics(self)
        return _topics_for(self.query, self._defaults, get_language())

    @property
    def _defaults(self) -> _Defaults:
        return tuple((self.format_defaults or {}).items())

    def _add_rule_fields(self) -> None:
        for name, blanks in _blank_texts(self._defaults, get_language()).items():
            field = self.fields[name] = rule_field(name, blanks[self.preset])
            if len(set(blanks.values())) > 1:
                field.widget.attrs["data-blanks"] = json.dumps(blanks, ensure_ascii=False)


def without_rules(query: QueryDict) -> QueryDict:
    """What else a page's address says."""
    rest = query.copy()
    for name in _FORM_FIELDS:
        rest.pop(name, None)
    return rest


def rules_from_request(request: HttpRequest) -> Rules:
    """The request's rules, or else the browser's. A broken link raises `ValidationError`."""
    return HouseRulesForm.from_request(request).resolve()


def _draw_topics(form: HouseRulesForm) -> str:
    return render_to_string("checker/house_rule_topics.html", {"form": form})


@lru_cache(maxsize=32)
def _topics_for(query: str, defaults: _Defaults, language: str) -> str:
    return _draw_topics(HouseRulesForm(QueryDict(query), format_defaults=dict(defaults)))


@lru_cache(maxsize=32)
def _blank_texts(defaults: _Defaults, language: str) -> dict[str, dict[str, str]]:
    """What each rule's field shows under each preset, while it is left alone."""
    presets = {preset: resolve_rules(preset, None, dict(defaults)).as_dict() for preset in PRESETS}
    return {
        name: {preset: blank_text(name, values[name]) for preset, values in presets.items()}
        for name in OPTIONS
    }


def _came_from_this_site(request: HttpRequest) -> bool:
    try:
        return urlsplit(request.headers.get("Referer", "")).netloc == request.get_host()
    except ValueError:
        return False
