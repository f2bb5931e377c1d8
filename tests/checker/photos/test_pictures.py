import pytest
from PIL import Image, PngImagePlugin

from checker.photos import pictures
from checker.photos.pictures import NotAPicture, TooManyPixels, open_picture
from tests.checker.photos.files import FORMATS, file_of, jpeg_claiming, marked, png_claiming

CORNERS = {"top left": (1, 1), "top right": (3, 1), "bottom left": (1, 3), "bottom right": (3, 3)}


def red_corners(picture):
    width, height = picture.size
    return [
        name
        for name, (x, y) in CORNERS.items()
        if picture.getpixel((x * width // 4, y * height // 4))[1] < 100
    ]


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize(
    ("orientation", "size", "corner"),
    [
        (None, (96, 64), "top left"),
        (2, (96, 64), "top right"),
        (3, (96, 64), "bottom right"),
        (6, (64, 96), "top right"),
        (8, (64, 96), "bottom left"),
    ],
)
def test_every_format_is_turned_once_by_its_exif(kind, orientation, size, corner):
    picture = open_picture(file_of(marked(), kind, orientation))
    assert (picture.mode, picture.size, red_corners(picture)) == ("RGB", size, [corner])
    assert not picture.info


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_broken_exif_is_ignored(kind):
    data = file_of(marked(), kind, exif=b"Exif\0\0not TIFF at all")
    assert red_corners(open_picture(data)) == ["top left"]


@pytest.mark.parametrize("kind", ["MPO", "PNG", "WEBP", "HEIF"])
def test_of_several_frames_the_first_is_taken(kind):
    data = file_of(marked(), kind, save_all=True, append_images=[marked().rotate(180)])
    assert red_corners(open_picture(data)) == ["top left"]


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "options", "grey"),
    [
        ("JPEG", "L", 100, {}, 100),
        ("JPEG", "CMYK", (0, 0, 0, 155), {}, 100),
        ("JPEG", "RGB", (100, 100, 100), {"progressive": True}, 100),
        ("PNG", "1", 1, {}, 255),
        ("PNG", "I;16", 25_700, {}, 100),
        ("PNG", "I;16", 25_700, {"transparency": 65_535}, 100),
        ("PNG", "P", (100, 100, 100), {}, 100),
        ("PNG", "P", (100, 100, 100), {"transparency": 0}, 255),
        ("PNG", "RGB", (0, 0, 0), {"transparency": (0, 0, 0)}, 255),
        ("PNG", "LA", (0, 0), {}, 255),
        ("WEBP", "RGBA", (0, 0, 0, 155), {}, 100),
        ("HEIF", "RGBA", (0, 0, 0, 155), {}, 100),
        ("HEIF", "I;16", 25_700, {}, 100),
    ],
)
def test_any_mode_becomes_rgb_on_white(kind, mode, colour, options, grey):
    picture = open_picture(file_of(Image.new(mode, (64, 64), colour), kind, **options))
    assert picture.getpixel((9, 9)) == pytest.approx((grey,) * 3, abs=4)


@pytest.mark.parametrize(
    ("kind", "sent", "opened"),
    [
        ("JPEG", (4032, 3024), (2016, 1512)),
        ("JPEG", (3000, 300), (2048, 205)),
        ("JPEG", (2048, 100), (2048, 100)),
        ("JPEG", (60_000, 2), (2000, 1)),
        ("PNG", (300, 6000), (100, 2000)),
        ("PNG", (2, 100_000), (1, 1924)),
        ("WEBP", (3000, 30), (2048, 20)),
    ],
)
def test_a_long_picture_is_shrunk(kind, sent, opened):
    assert open_picture(file_of(marked(*sent), kind)).size == opened


def test_a_shrunk_picture_is_turned_too():
    picture = open_picture(file_of(marked(4000, 200), orientation=6))
    assert (picture.size, red_corners(picture)) == ((100, 2000), ["top right"])


@pytest.mark.parametrize("kind", FORMATS)
def test_one_pixel_is_a_picture(kind):
    assert open_picture(file_of(Image.new("RGB", (1, 1)), kind)).size == (1, 1)


@pytest.mark.parametrize("kind", ["GIF", "BMP", "TIFF", "PDF", "PPM"])
def test_other_formats_are_refused(kind):
    data = file_of(marked(), kind)
    with pytest.raises(NotAPicture):
        open_picture(data)


@pytest.mark.parametrize("data", [b"", b"\xff\xd8\xff", b'<svg width="9" height="9"/>'])
def test_what_is_no_picture_is_refused(data):
    with pytest.raises(NotAPicture):
        open_picture(data)


@pytest.mark.parametrize("kind", FORMATS)
def test_a_file_that_is_cut_short_is_refused(kind):
    data = file_of(Image.effect_noise((96, 64), 60).convert("RGB"), kind)
    with pytest.raises(NotAPicture):
        open_picture(data[: len(data) * 3 // 4])


def test_text_that_unpacks_to_megabytes_is_refused():
    text = PngImagePlugin.PngInfo()
    text.add_text("note", "x" * 2_000_000, zip=True)
    data = file_of(marked(), "PNG", pnginfo=text)
    with pytest.raises(NotAPicture):
        open_picture(data)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (jpeg_claiming(8000, 6501), 52),
        (jpeg_claiming(12_000, 9000), 52),
        (jpeg_claiming(65_000, 65_000), 52),
        (jpeg_claiming(5000, 5001, progressive=True), 25),
        (png_claiming(4000, 3251), 13),
    ],
    ids=range(5),
)
def test_too_many_pixels_are_told_from_the_header(data, limit):
    with pytest.raises(TooManyPixels) as refusal:
        open_picture(data)
    assert refusal.value.most_megapixels == limit


@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_may_reach_its_own_limit_and_no_more(kind, monkeypatch):
    monkeypatch.setitem(pictures.MOST_MEGAPIXELS, kind, 0.01)
    assert open_picture(file_of(marked(100, 100), kind)).size == (100, 100)
    with pytest.raises(TooManyPixels):
        open_picture(file_of(marked(100, 102), kind))
