"""What the photo reader's commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management.base import CommandError

from checker.photos.labels import BadLabels, LabelledPhoto, labelled_photos
from checker.photos.training.plan import CannotTrain


def labelled_folder(text: str) -> list[LabelledPhoto]:
    try:
        return labelled_photos(Path(text))
    except BadLabels as error:
        raise ArgumentTypeError(str(error)) from None


def at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up.")
    return int(text)


def add_work_folder(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--work",
        type=Path,
        default=Path("build/reader"),
        help="where fonts, pictures and saved rounds are kept (default: %(default)s)",
    )


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (BadLabels, CannotTrain, OSError) as error:
        raise CommandError(error) from None
    except ModuleNotFoundError as error:
        raise CommandError(
            f"{error.name} is not installed. Install the train extra: pip install '.[train]'"
        ) from None
