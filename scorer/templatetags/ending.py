from django import template

from scorer.ending.report import report_on
from scorer.exports import MAX_FILE_BYTES, BadFile, FileFault
from scorer.sentences import figures

register = template.Library()
register.filter("amount", figures.amount)
register.simple_tag(report_on)


@register.simple_tag
def file_limit() -> dict[str, int | str]:
    return {"bytes": MAX_FILE_BYTES, "sentence": BadFile(FileFault.TOO_LARGE).sentence}
