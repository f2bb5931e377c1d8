"""Plain pictures of hands. They share no font, pip or code with the scenes that training draws."""

import math

from PIL import Image, ImageDraw, ImageFont

from checker.hands import parse_cards

WIDTH, HEIGHT = 250, 350
FELT = (30, 95, 60)


def _pip(suit, size):
    mask = Image.new("L", (100, 100))
    pen = ImageDraw.Draw(mask)
    if suit == "D":
        pen.polygon([(50, 0), (92, 50), (50, 100), (8, 50)], 255)
    elif suit == "C":
        for x, y in ((50, 23), (24, 57), (76, 57)):
            pen.circle((x, y), 23, 255)
        pen.circle((50, 50), 12, 255)
    else:
        for x in (27, 73):
            pen.circle((x, 27), 26, 255)
        pen.polygon([(6, 43), (50, 25), (94, 43), (50, 100)], 255)
    if suit == "S":
        leaf, mask = mask.rotate(180).resize((96, 80)), Image.new("L", (100, 100))
        mask.paste(leaf, (2, 0))
    if suit in "SC":
        ImageDraw.Draw(mask).polygon([(50, 50), (64, 100), (36, 100)], 255)
    return mask.resize((size, size))


def _word(text, size):
    mask = Image.new("L", (200, 120))
    ImageDraw.Draw(mask).text((10, 10), text, 255, ImageFont.load_default(80), stroke_width=2)
    return mask.crop(mask.getbbox()).resize(size)


def face(card, corners=2):
    picture = Image.new("RGBA", (WIDTH, HEIGHT))
    box = (0, 0, WIDTH - 1, HEIGHT - 1)
    ImageDraw.Draw(picture).rounded_rectangle(box, 14, "#f4f2ec", "#999", 2)
    ink = "#c01c24" if card.suit and card.suit.is_red else "#161616"
    for _ in range(2):
        for x in (24, WIDTH - 24)[: corners // 2]:
            if card.suit:
                width = {"10": 31, "J": 19}.get(card.rank, 26)
                picture.paste(ink, (x - width // 2, 14), _word(card.rank, (width, 38)))
                picture.paste(ink, (x - 13, 58), _pip(card.suit, 27))
            else:
                for row, letter in enumerate("JOKER"):
                    picture.paste(ink, (x - 9, 14 + 25 * row), _word(letter, (18, 20)))
        picture = picture.rotate(180)
    if card.suit:
        picture.paste(ink, (WIDTH // 2 - 30, HEIGHT // 2 - 30), _pip(card.suit, 60))
    return picture


def table(placed, corners=2, size=(1600, 1200)):
    """Each item is a card, its centre, and its turn in degrees clockwise."""
    picture = Image.new("RGB", size, FELT)
    for card, (x, y), turn in placed:
        turned = face(card, corners).rotate(-turn, Image.Resampling.BICUBIC, expand=True)
        picture.paste(turned, (round(x - turned.width / 2), round(y - turned.height / 2)), turned)
    return picture


def fan(text, corners=2):
    cards, placed = parse_cards(text), []
    for number, card in enumerate(cards):
        turn = (number - len(cards) / 2) * 5.5
        sine, cosine = math.sin(math.radians(turn)), math.cos(math.radians(turn))
        placed.append((card, (550 + 380 * sine, 700 - 380 * cosine), turn))
    return table(placed, corners, (1100, 850))


def runs(text, corners=2, step=62):
    """The groups of "5H 6H | 7C" in two columns. A step of 270 leaves every card whole."""
    return table(
        [
            (card, (170 + 800 * (group % 2) + step * number, 260 + 520 * (group // 2)), 0)
            for group, cards in enumerate(text.split("|"))
            for number, card in enumerate(parse_cards(cards))
        ],
        corners,
        (1700, 1100),
    )
