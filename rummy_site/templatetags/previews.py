"""`{% link_preview title text address %}` says what a chat shows for a link (Open Graph)."""

from django import template
from django.templatetags.static import static

register = template.Library()


@register.inclusion_tag("site/link_preview.html", takes_context=True)
def link_preview(
    context: template.RequestContext, title: str, text: str, address: str
) -> dict[str, str]:
    """`address` is the viewing link, and never what was asked for, in which a key could stand."""
    image = static("rummy_site/icons/512.png")
    address, image = map(context.request.build_absolute_uri, (address, image))
    return {"title": title, "text": text, "address": address, "image": image}
