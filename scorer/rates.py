"""What it costs to read a whole sheet, which needs no key."""

from math import ceil

from django.http import HttpRequest

from rummy_site.common.rates import READING, spend
from scorer.models import Sheet

_ENTRIES_A_TOKEN = 100


def spend_on_reading(request: HttpRequest, sheet: Sheet) -> None:
    """Raises TooFast. By length, so that the rate can be loose for an evening's sheet."""
    spend(request, READING.costing(ceil(sheet.standing.entry_count / _ENTRIES_A_TOKEN)))
