"""What the commands that train and measure share."""

from argparse import ArgumentTypeError
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management.base import CommandError


def at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up.")
    return int(text)


@contextmanager
def plain_errors(plain: tuple[type[Exception], ...] = (OSError,)) -> Iterator[None]:
    try:
        yield
    except plain as error:
        raise CommandError(error) from None
    except ModuleNotFoundError as error:
        raise CommandError(
            f"{error.name} is not installed. Install the train extra: pip install '.[train]'"
        ) from None
