"""Picture files, made to order."""

import struct
import zlib
from io import BytesIO

import pillow_heif
from PIL import ExifTags, Image

pillow_heif.register_heif_opener()

FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")


def file_of(image, kind="JPEG", orientation=None, **options):
    if orientation:
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = orientation
        options["exif"] = exif.tobytes()
    if kind == "HEIF":
        options["enc_params"] = {"preset": "ultrafast"}
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def marked(width=96, height=64):
    """White, with its top left quarter red."""
    image = Image.new("RGB", (width, height), "white")
    image.paste("red", (0, 0, width // 2, height // 2))
    return image


def jpeg_claiming(width, height, **options):
    """A header of this size over a few pixels."""
    real = struct.pack(">BHH", 8, 64, 96)
    return file_of(marked(), **options).replace(real, struct.pack(">BHH", 8, height, width), 1)


def jpeg_in_scans(width, height):
    """A scan holds one colour, so a decoder must keep 6 bytes a pixel. No header says so."""
    data = jpeg_claiming(width, height, subsampling=0)
    scan_of_one_colour = b"\xff\xda\0\x08\1\1\0\0\x3f\0" + bytes(9)
    return data[: data.index(b"\xff\xda")] + scan_of_one_colour + b"\xff\xd9"


def png_claiming(width, height):
    data = file_of(marked(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def jpeg_with_markers(count):
    """Pillow keeps some objects for each of these four bytes."""
    data = file_of(marked())
    return data[:2] + b"\xff\xe5\0\2" * count + data[2:]
