"""`{% avatar seat %}` draws a seat's face. Pages that use it link `games/avatar.css`."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html

register = template.Library()


@register.simple_tag
def avatar(seat: int) -> str:
    """A name always stands beside it, so a screen reader passes over it."""
    address = static(f"games/avatars/{seat}.svg")
    return format_html('<img class="avatar" src="{}" alt="" width="40" height="40">', address)
