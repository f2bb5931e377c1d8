"""The ledger's codes and entries as sentences in the active language, for pages and the API."""

from .effects import correction_effects
from .history import entry_sentence, names_after
from .refusals import refusal_sentence
from .words import format_name, result_name, say_amount, split_name

__all__ = [
    "correction_effects",
    "entry_sentence",
    "format_name",
    "names_after",
    "refusal_sentence",
    "result_name",
    "say_amount",
    "split_name",
]
