"""For the record page, and for passing a server's part of it to a phone."""

from django import template
from django.conf import settings

from games.record.facts import Facts, facts_of, games_of
from rummy_site.common.codec import as_json
from scorer.sentences import result_name

register = template.Library()
register.filter("result_in_words", result_name)


@register.simple_tag(takes_context=True)
def record_for_the_phone(context: template.RequestContext) -> str:
    """JSON, or nothing. With the pack saved the phone draws the page, so it passes on none."""
    facts = Facts() if settings.ON_DEVICE else facts_of(games_of(context.request))
    return as_json(facts) if facts != Facts() else ""
