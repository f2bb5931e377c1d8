from django import template

from rummy_site.common import words
from scorer.exports import MAX_FILE_BYTES, BadFile, FileFault
from scorer.sentences.standings import report_on

register = template.Library()
register.filter("amount", words.amount)
register.simple_tag(report_on)


@register.simple_tag
def file_limit() -> dict[str, int | str]:
    return {"bytes": MAX_FILE_BYTES, "sentence": BadFile(FileFault.TOO_LARGE).sentence}
