"""Django misspells the months in Hindi. Naming them here puts them in this project's catalogue."""

from django.utils.translation import gettext_noop

MONTHS = (
    (gettext_noop("January"), gettext_noop("jan")),
    (gettext_noop("February"), gettext_noop("feb")),
    (gettext_noop("March"), gettext_noop("mar")),
    (gettext_noop("April"), gettext_noop("apr")),
    (gettext_noop("May"), gettext_noop("may")),
    (gettext_noop("June"), gettext_noop("jun")),
    (gettext_noop("July"), gettext_noop("jul")),
    (gettext_noop("August"), gettext_noop("aug")),
    (gettext_noop("September"), gettext_noop("sep")),
    (gettext_noop("October"), gettext_noop("oct")),
    (gettext_noop("November"), gettext_noop("nov")),
    (gettext_noop("December"), gettext_noop("dec")),
)
