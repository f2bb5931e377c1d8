"""The table's and the coach's codes as sentences in the active language."""

from .coach import (
    advice_sentence,
    mistake_name,
    move_sentence,
    points_lost_sentence,
    reason_sentence,
)
from .table import level_name, objection_sentence, seat_name, seat_names, step_sentence
