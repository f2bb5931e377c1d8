"""`{% avatar seat %}` draws a seat's face. Pages that use it link `games/avatar.css`."""

import unicodedata
from itertools import takewhile

from django import template
from django.templatetags.static import static
from django.utils.html import format_html

register = template.Library()


@register.simple_tag(takes_context=True)
def avatar(context: template.Context, seat: int) -> str:
    """A name always stands beside it, so a screen reader passes over it."""
    if name := context["game"].company.seats[seat].name:
        markup = '<span class="avatar initial" data-tint="{}" aria-hidden="true"><b>{}</b></span>'
        return format_html(markup, seat, _initial(name))
    address = static(f"games/avatars/{seat}.svg")
    return format_html('<img class="avatar" src="{}" alt="" width="40" height="40">', address)


def _initial(name: str) -> str:
    """With its vowel sign, in a script that has them."""
    signs = takewhile(lambda each: unicodedata.category(each).startswith("M"), name[1:3])
    return name[0].upper() + "".join(each for each in signs if not unicodedata.combining(each))
