"""What every page of a sheet may ask for."""

import secrets

from django import template

from scorer.models import Sheet
from scorer.records import holds_key, owned_by
from scorer.sentences import format_name, say_amount

register = template.Library()
register.filter(format_name)
register.filter(say_amount)


@register.simple_tag
def idempotency_key() -> str:
    return secrets.token_hex(20)


@register.simple_tag(takes_context=True)
def holds_pen(context: template.RequestContext, sheet: Sheet) -> bool:
    return holds_key(context.request, sheet)


@register.simple_tag(takes_context=True)
def own_sheets(context: template.RequestContext, most: int) -> list[Sheet]:
    """This browser's sheets, the latest first."""
    return list(owned_by(context.request, Sheet)[:most])
