"""Reads one photo at a time in each worker, and says in the API's way why one can't be read.

Pillow, numpy and onnxruntime are imported on first use: a worker that gets no photo never pays.
"""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from io import BytesIO
from threading import BoundedSemaphore
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import status

from checker.photos.seen import SeenCard
from rummy_site.common.api.errors import ServerBusy, field_error

if TYPE_CHECKING:
    from PIL.Image import Image

SECONDS_TO_OPEN = 10.0
# `serve` queues photos ahead of its threads. This is for WSGI servers, where each holds one.
MOST_THREADS_HELD = 3

_room = BoundedSemaphore(MOST_THREADS_HELD)
# Always the same thread, since the allocator keeps what each thread has freed for that thread.
_reading_thread = ThreadPoolExecutor(1, "photos")


class TooManyPhotos(ServerBusy):
    default_code = "too_many_photos"
    default_detail = gettext_lazy("The server is reading other photos. Try again in a moment.")
    wait = 3


class PhotosUnavailable(ServerBusy):
    status_code = status.HTTP_501_NOT_IMPLEMENTED
    default_code = "photos_unavailable"
    default_detail = gettext_lazy("This server can’t read photos. Enter the cards yourself.")
    wait = 0


def cards_in(file: BytesIO) -> list[SeenCard]:
    if not find_spec("onnxruntime"):
        raise PhotosUnavailable
    from checker.photos.pictures import NotAPicture, TooManyPixels  # noqa: PLC0415

    if not _room.acquire(blocking=False):
        raise TooManyPhotos
    try:
        return _reading_thread.submit(_read, file).result()
    except NotAPicture:
        sentence = _("This file can’t be opened as a photo. Send a JPEG, PNG, WebP or HEIC file.")
        raise field_error("photo", "not_a_picture", sentence) from None
    except TooManyPixels as error:
        sentence = _("This photo has more than %(limit)d megapixels. Send a smaller one.")
        sentence %= {"limit": error.most_megapixels}
        raise field_error("photo", "too_many_pixels", sentence) from None
    finally:
        _room.release()


def _read(file: BytesIO) -> list[SeenCard]:
    with file:  # Closing it frees its memory for the reader.
        picture = _open_apart(file.getvalue())
    from checker.photos.reader import read_cards  # noqa: PLC0415

    return read_cards(picture)


def _open_apart(data: bytes) -> "Image":
    """`open_picture`, in a process whose memory and time are limited."""
    from PIL import Image  # noqa: PLC0415

    from checker.photos import pictures  # noqa: PLC0415

    command = [sys.executable, "-P", pictures.__file__]
    try:
        done = subprocess.run(  # noqa: S603
            command, input=data, capture_output=True, check=False, timeout=SECONDS_TO_OPEN
        )
    except subprocess.TimeoutExpired:
        raise pictures.NotAPicture from None
    if done.returncode == pictures.TOO_MANY_PIXELS:
        raise pictures.TooManyPixels(int(done.stdout))
    if missing := re.search(rb"(?m)^(?:Import|ModuleNotFound)Error: .*", done.stderr):
        raise ImportError(missing[0].decode(errors="replace"))  # No fault of the file's.
    if done.returncode:  # It refused the file, ran out of memory or crashed on it.
        raise pictures.NotAPicture
    with Image.open(BytesIO(done.stdout), formats=["PPM"]) as picture:
        picture.load()
    return picture
