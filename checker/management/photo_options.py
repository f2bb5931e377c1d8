"""What the photo reader's commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from functools import partial
from pathlib import Path

from checker.photos.labels import BadLabels, LabelledPhoto, labelled_photos
from checker.photos.training.plan import CannotTrain
from rummy_site.common import commands


def labelled_folder(text: str) -> list[LabelledPhoto]:
    try:
        return labelled_photos(Path(text))
    except BadLabels as error:
        raise ArgumentTypeError(str(error)) from None


def add_work_folder(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--work",
        type=Path,
        default=Path("build/reader"),
        help="where fonts, pictures and saved rounds are kept (default: %(default)s)",
    )


plain_errors = partial(commands.plain_errors, (BadLabels, CannotTrain, OSError))
