"""The fonts and pictures that scenes are drawn with. package.json names their packages."""

import json
import shutil
import subprocess
from functools import cache
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image, ImageDraw, ImageFont

from .plan import CannotTrain

HERE = Path(__file__).parent
FONT_SIZE = 96
WEIGHTS = (400, 500, 600, 700, 800)
SYMBOL_FONTS = ("noto-emoji", "noto-sans-symbols-2")
# Too ornate for a rank, but usual on a joker.
FANCY_FONTS = ("lobster", "pirata-one", "berkshire-swash", "rye", "amarante", "cinzel")
# Faces, animals, plants and food: shapes for cloth, clutter and the picture on a joker.
ORNAMENTS = [*range(0x1F330, 0x1F393), *range(0x1F400, 0x1F43E), *range(0x1F466, 0x1F47F)]
# Print that is not a joker's.
WORDS = ("enter", "SHIFT", "Score", "POKER", "ROYAL", "TIMES", "Total", "CLUB 52", "India", "NEWS")


def fetch(folder: Path) -> None:
    """Installs the packages into the folder, unless they are there."""
    courts = folder / "courts.json"
    if courts.exists():
        return
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(HERE / "package.json", folder)
    _run(folder, "npm", "install", "--ignore-scripts", "--no-package-lock", "--no-audit")
    courts.write_bytes(_run(folder, "node", str(HERE / "courts.cjs")))


def _run(folder: Path, program: str, *arguments: str) -> bytes:
    command = [shutil.which(program) or program, *arguments]
    try:
        return subprocess.check_output(command, cwd=folder)  # noqa: S603
    except (OSError, subprocess.CalledProcessError) as error:
        raise CannotTrain(f"Fetching the fonts and pictures needs {program}: {error}") from None


class Material:
    def __init__(self, folder: Path) -> None:
        fonts = folder / "node_modules" / "@fontsource"
        families = {
            family.name: [
                file
                for weight in WEIGHTS
                for file in family.glob(f"files/{family.name}-latin-{weight}-normal.woff")
            ]
            for family in sorted(fonts.iterdir())
            if family.name not in SYMBOL_FONTS
        }
        self.families = list(families.values())
        self.plain_families = [files for name, files in families.items() if name not in FANCY_FONTS]
        self.emoji = fonts / "noto-emoji/files/noto-emoji-emoji-400-normal.woff"
        self.symbols = (
            fonts / "noto-sans-symbols-2/files/noto-sans-symbols-2-symbols-400-normal.woff"
        )
        documents = json.loads((folder / "courts.json").read_bytes())
        self.courts = [rendered(document, height=360) for document in documents]


def rendered(svg: str, height: int) -> Image.Image:
    return Image.open(BytesIO(resvg_py.svg_to_bytes(svg_string=svg, height=height))).convert("RGBA")


@cache
def lettering(font: Path, text: str, bolder: int = 0) -> Image.Image:
    """The text's ink, as a mask with no margin."""
    mask = Image.new("L", (FONT_SIZE * (len(text) + 1), FONT_SIZE * 2))
    ImageDraw.Draw(mask).text(
        (FONT_SIZE // 3, FONT_SIZE // 4), text, 255, _font(font), stroke_width=bolder
    )
    return mask.crop(mask.getbbox())


@cache
def _font(file: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, FONT_SIZE)
