"""Letters the gym's signs into data/textures/signs, each four times as wide as high. Needs Pillow."""

from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path(__file__).resolve().parents[2] / "data/textures/signs"
WIDTH, HEIGHT, OVERSAMPLE = 512, 128, 4
# A decal's coordinates jump at every edge of depth, where anisotropic filtering takes seconds in software.
IMPORT_OPTIONS = "(anisotropy: 1.0, s_wrap_mode: ClampToEdge, t_wrap_mode: ClampToEdge)\n"
SIGNS = [
    *(f"{height} m" for height in ("0.5", "1.0", "1.5", "2.0", "2.5", "3.0")),
    *(f"{slope}°" for slope in (20, 35, 50, 60)),
    *("acrobatics", "wall kick", "plunge", "ledge grab", "dash", "all four", "well done"),
]
# Strokes through points of a grid that is 4 wide and 6 high; "04" is column 0, row 4.
LETTERS = {
    "a": "06 02 20 42 46, 04 44",
    "b": "03 33 44 45 36 06 00 30 41 42 33",
    "c": "41 30 10 01 05 16 36 45",
    "d": "00 30 41 45 36 06 00",
    "e": "40 00 06 46, 03 33",
    "f": "40 00 06, 03 33",
    "g": "41 30 10 01 05 16 36 45 43 23",
    "h": "00 06, 40 46, 03 43",
    "i": "10 30, 20 26, 16 36",
    "k": "00 06, 40 13 46, 03 13",
    "l": "00 06 46",
    "m": "06 02 12 23 26, 23 32 43 46",
    "n": "06 00 46 40",
    "o": "10 30 41 45 36 16 05 01 10",
    "p": "06 00 30 41 42 33 03",
    "r": "06 00 30 41 42 33 03, 23 46",
    "s": "41 30 10 01 02 13 33 44 45 36 16 05",
    "t": "00 40, 20 26",
    "u": "00 05 16 36 45 40",
    "w": "00 16 23 36 40",
    "0": "10 30 41 45 36 16 05 01 10",
    "1": "11 20 26, 16 36",
    "2": "01 10 30 41 42 05 06 46",
    "3": "01 10 30 41 42 33 23, 33 44 45 36 16 05",
    "5": "40 00 02 32 43 45 36 16 05",
    "6": "30 10 01 05 16 36 45 44 33 03",
    ".": "26 26",
    "°": "10 21 12 01 10",
    " ": "",
}


def letter(text: str) -> Image.Image:
    ink = Image.new("L", (WIDTH * OVERSAMPLE, HEIGHT * OVERSAMPLE))
    pen = ImageDraw.Draw(ink)
    advances = [3 if sign in ". " else 6 for sign in text]
    unit = min(ink.height / 8, ink.width / (sum(advances) + 1))
    left, top, nib = (ink.width - unit * (sum(advances) - 2)) / 2, ink.height / 2 - 3 * unit, unit * 0.48
    for sign, advance in zip(text, advances, strict=True):
        origin = left + unit * (advance - 6) / 2
        for stroke in LETTERS[sign].split(","):
            points = [(origin + int(point[0]) * unit, top + int(point[1]) * unit) for point in stroke.split()]
            pen.line(points, fill=255, width=round(2 * nib))
            for x, y in points:
                pen.ellipse((x - nib, y - nib, x + nib, y + nib), fill=255)
        left += unit * advance
    picture = Image.new("RGBA", (WIDTH, HEIGHT), (255, 255, 255))
    picture.putalpha(ink.reduce(OVERSAMPLE))
    return picture


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for text in SIGNS:
        name = text.replace("°", " degrees").replace(".", "_").replace(" ", "_")
        letter(text).save(FOLDER / f"{name}.png", optimize=True)
        (FOLDER / f"{name}.png.options").write_text(IMPORT_OPTIONS)


if __name__ == "__main__":
    main()
