"""The engine's codes as sentences in the active language, for the pages and the API alike."""

from .counts import count_reasons, special_show_sentence, value_sentence
from .errors import error_sentence
from .faults import fault_sentence
from .names import card_name, kind_name, special_show_name, wild_name
