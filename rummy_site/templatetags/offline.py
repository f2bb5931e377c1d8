"""Lets a page ask where it is running, and whether there is a pack to save."""

from typing import TYPE_CHECKING

from django import template
from django.conf import settings

if TYPE_CHECKING:
    from rummy_site.offline.pack import Pack

register = template.Library()


@register.simple_tag
def on_device() -> bool:
    return bool(settings.ON_DEVICE)


@register.simple_tag
def offline_pack() -> "Pack | None":
    """The pack on offer, with its `bytes` and `version`. A phone has none to offer."""
    if not settings.OFFLINE_BUILD:
        return None
    from rummy_site.offline.pack import current_pack  # noqa: PLC0415 (not in the bundle)

    return current_pack()
