"""The ledger's codes and entries as sentences in the active language, for pages and the API."""

from .effects import correction_effects
from .history import entry_sentence, names_after
from .refusals import refusal_sentence
from .words import format_name, result_name, split_name
