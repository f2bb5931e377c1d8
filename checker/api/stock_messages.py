"""DRF ships no Hindi. Naming its messages here puts them in this project's catalogue."""

from django.utils.translation import gettext_noop

__all__ = ["STOCK_MESSAGES"]

STOCK_MESSAGES = (
    gettext_noop("A server error occurred."),
    gettext_noop("Malformed request."),
    gettext_noop("Not found."),
    gettext_noop('Method "{method}" not allowed.'),
    gettext_noop("Could not satisfy the request Accept header."),
    gettext_noop('Unsupported media type "{media_type}" in request.'),
    gettext_noop("This field is required."),
    gettext_noop("This field may not be null."),
    gettext_noop("Invalid data. Expected a dictionary, but got {datatype}."),
    gettext_noop("Must be a valid boolean."),
    gettext_noop("A valid integer is required."),
    gettext_noop("Ensure this value is greater than or equal to {min_value}."),
    gettext_noop("Ensure this value is less than or equal to {max_value}."),
    gettext_noop("String value too large."),
    gettext_noop('"{input}" is not a valid choice.'),
    gettext_noop('Expected a list of items but got type "{input_type}".'),
)
