"""From a file's bytes to an upright RGB picture of a size that the reader can take.

A header gives away most files that are too large, but a small one can still ask a decoder for
gigabytes or minutes. So a server runs this as a program, with a limit on its memory: the file
is its input, and it prints the picture as PPM.
"""

import sys
from contextlib import suppress
from io import BytesIO

# Importing a plugin registers its format. Left to find them, Pillow would load all that it has.
from PIL import (
    ExifTags,
    Image,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    UnidentifiedImageError,
    WebPImagePlugin,
)

LONGEST_SIDE = 2048
# Dividing by a whole number is much the quickest way to shrink, so it may fall a little short.
_LONG_ENOUGH = 1920

MOST_MEMORY = 300_000_000
# What fits in that memory. Only an ordinary JPEG can be decoded without holding all of it.
MOST_MEGAPIXELS = {"JPEG": 52, "MPO": 52, "HEIF": 25, "PNG": 13, "WEBP": 13}
MOST_PROGRESSIVE_MEGAPIXELS = 25

# The program's exit statuses. After the second, its output is the limit.
NOT_A_PICTURE, TOO_MANY_PIXELS = 3, 4

_PILLOWS_OWN = (
    JpegImagePlugin.JpegImageFile.format,
    PngImagePlugin.PngImageFile.format,
    WebPImagePlugin.WebPImageFile.format,
)


class NotAPicture(ValueError):
    """Not a whole JPEG, PNG, WebP or HEIC file."""


class TooManyPixels(ValueError):
    def __init__(self, most_megapixels: int) -> None:
        super().__init__(f"The picture has more than {most_megapixels} megapixels.")
        self.most_megapixels = most_megapixels


def open_picture(data: bytes) -> Image.Image:
    """Of several frames, it gives the first. No metadata is kept."""
    try:
        with _header_of(data) as image:
            _check_size(image)
            return _turned(_shrunk(image), like=image)
    except (TooManyPixels, ImportError):
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        # Pillow's own limit is far above these, and it doesn't say which format it met.
        raise TooManyPixels(max(MOST_MEGAPIXELS.values())) from None
    except Exception:  # noqa: BLE001 (decoders fail in every way, and may quote the file)
        raise NotAPicture from None


def _header_of(data: bytes) -> Image.Image:
    with suppress(UnidentifiedImageError):
        return Image.open(BytesIO(data), formats=_PILLOWS_OWN)
    import pillow_heif  # noqa: PLC0415 (it takes as long to load as a small JPEG does to open)

    pillow_heif.register_heif_opener(
        decode_threads=1, thumbnails=False, depth_images=False, aux_images=False
    )
    return Image.open(BytesIO(data), formats=["HEIF"])


def _check_size(image: Image.Image) -> None:
    most = MOST_MEGAPIXELS[str(image.format)]
    if image.info.get("progressive"):
        most = min(most, MOST_PROGRESSIVE_MEGAPIXELS)
    if image.width * image.height > most * 1_000_000:
        raise TooManyPixels(most)


def _shrunk(image: Image.Image) -> Image.Image:
    times = _times_too_long(image)
    image.draft(None, (max(image.width // times, 1), max(image.height // times, 1)))
    picture = _as_rgb(image)
    if (times := _times_too_long(picture)) > 1:
        picture = picture.reduce(times)
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), reducing_gap=None)
    return picture.copy()  # It may still be the file's own image, which holds a decoder.


def _times_too_long(image: Image.Image) -> int:
    return max(max(image.size) // _LONG_ENOUGH, 1)


def _as_rgb(image: Image.Image) -> Image.Image:
    image.load()
    if image.mode.startswith("I"):  # Converting 16-bit grey would clip it, not scale it.
        return image.point(lambda grey: grey / 257).convert("L").convert("RGB")
    if image.has_transparency_data:
        clear = image if image.mode == "RGBA" else image.convert("RGBA")
        white = Image.new("RGB", image.size, "white")
        white.paste(clear, mask=clear)
        return white
    return image if image.mode == "RGB" else image.convert("RGB")


def _turned(picture: Image.Image, like: Image.Image) -> Image.Image:
    """A HEIC file is turned as it is decoded, and its plugin then gives the orientation as 1."""
    picture.info = {}
    with suppress(Exception):  # Broken EXIF is no reason to refuse good pixels.
        picture.getexif()[ExifTags.Base.Orientation] = like.getexif()[ExifTags.Base.Orientation]
        ImageOps.exif_transpose(picture, in_place=True)
    return picture


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A dump would store the photo.
    try:
        open_picture(sys.stdin.buffer.read()).save(sys.stdout.buffer, "PPM")
    except NotAPicture:
        sys.exit(NOT_A_PICTURE)
    except TooManyPixels as error:
        sys.stdout.write(str(error.most_megapixels))
        sys.exit(TOO_MANY_PIXELS)
