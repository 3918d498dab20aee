"""What she can pick up and read, and the notes on the walls. All face +Z and are centred on the origin."""

import numpy as np

from ..ornaments import crown_badge
from ..palette import BRASS, INK
from ..shapes import Shape, join, slab
from .forms import oblong, oval, patch
from .lettering import lettering
from .paints import HER_INK, MULBERRY, NAVY, NOTE_INK, OCHRE, PAPER, PINNED_PAPER

LOG = [
    "9.02/OVER THE/WALL./LATE.",
    "9.14/LOOKS AT/THE MOAT./SIGHS.",
    "11.40/FIRST/CRYSTAL./POCKETS IT.",
    "1.25 HIDES./BREATHES/TOO/LOUDLY.",
    "3.10 ON/THE SPIRE./I CANNOT/LISTEN.",
]
MORE_LOG = [
    "5.31/SEAL. SO/NEAR NOW.",
    "5.47/DID NOT/WIPE HER/FEET.",
    "5.52 THINKS/SHE HAS/BEEN HERE/BEFORE.",
    "5.53/SHE HAS.",
]
FRETTING = ["NOT/YET", "GO/HOME", "TOO/SOON", "WAIT", "WHAT IF/IT RAINS", "RUN", "ONE MORE/TIME", "STAY", "A/TRAP"]


def her_hand(text: str, width: float, height: float) -> Shape:
    return lettering(HER_INK, text, width, height, slant=0.2)


def leaf(width: float, height: float, front: Shape, back: Shape) -> Shape:
    """A ruled sheet with something on each side."""
    rule = patch(OCHRE, oblong(width - 0.04, 0.003)).at(y=height / 2 - 0.018)
    rules = rule + rule.turned(z=180)
    sides = (front + rules).at(z=0.003) + (back + rules).at(z=0.003).turned(y=180)
    return slab(PAPER, oblong(width, height), 0.004).at(z=-0.002) + sides


def notice() -> Shape:
    front = lettering(INK, "TO ALL SERVANTS//DO NOT WIND IT./DO NOT THANK IT./DO NOT ANSWER IT.", 0.3, 0.2)
    front = front.at(y=-0.03) + crown_badge(INK, 0.05, 0.001).at(y=0.1)
    return leaf(0.36, 0.3, front, her_hand("COOK SAYS/THANK YOU/ANYWAY.", 0.26, 0.15))


def inventory() -> Shape:
    front = lettering(INK, "INVENTORY//CROWNS, 3/SPOONS, 212/HEIRLOOM, 1/TO BE KEPT/IN THE DARK", 0.26, 0.26)
    return leaf(0.32, 0.34, front, her_hand("SPOONS, 211.//I HEARD THAT,/MAGPIE.", 0.26, 0.2))


def log() -> Shape:
    front = her_hand("5.54 LIBRARY./5.55 SEES A PAGE./5.55 KNOWS BETTER./5.56 PICKS IT UP.", 0.35, 0.2)
    return leaf(0.4, 0.28, front, her_hand("5.57 TURNS IT OVER.", 0.33, 0.2))


def place_card() -> Shape:
    back = her_hand("THE 41ST THIEF/INVITED.//THE FIRST/TO COME.", 0.28, 0.15)
    return leaf(0.34, 0.22, her_hand("MISS/MAGPIE", 0.26, 0.12), back)


def warrant() -> Shape:
    front = her_hand("WARRANT//SEIZE THE MAGPIE./SIGNED,/THE KING, HIMSELF.", 0.31, 0.2).at(y=0.04)
    front += (slab(MULBERRY, oval(0.07, 0.07), 0.003) + crown_badge(OCHRE, 0.04, 0.004)).at(y=-0.11)
    return leaf(0.36, 0.36, front, her_hand("THERE IS STILL/TIME TO RUN./I WOULD.", 0.29, 0.2))


def diary() -> Shape:
    """Open at its last page, with another stuck to the back of its cover."""
    left = lettering(INK, "IT TALKS./IT KNEW MY/FATHER. IT/KNOWS WHAT/I SAY IN/MY SLEEP.", 0.19, 0.26, tremor=0.45)
    right = lettering(INK, "I AM GOING/TO LIVE OVER/THE STABLES./I SHALL NOT/COME BACK.", 0.2, 0.26, tremor=0.45)
    last = "IT SAID/GOOD MORNING AGAIN.//IT ALWAYS SAYS IT/LIKE A QUESTION."
    back = patch(PAPER, oblong(0.42, 0.27)) + lettering(INK, last, 0.37, 0.22, tremor=0.45).at(z=0.001)
    cover = slab(NAVY, oblong(0.52, 0.36), 0.012).at(z=-0.018) + back.at(z=0.019).turned(y=180)
    cover += slab(BRASS, oblong(0.035, 0.035), 0.016).at(0.245, 0.165, -0.02).paired().round_z(2)
    pages = slab(PAPER, oblong(0.238, 0.32), 0.02).at(0.122, 0, -0.006).paired()
    return cover + pages + (left.at(-0.122) + right.at(0.122)).at(z=0.015)


def letter() -> Shape:
    text = "TO MY HEIRS//WIND HER DAILY./TALK TO HER./WHEN I AM GONE,/LET HER CHOOSE/WHERE SHE LIVES."
    back = lettering(INK, "FILED UNREAD./BY ORDER.", 0.24, 0.1).turned(z=9)
    return leaf(0.34, 0.36, lettering(NAVY, text, 0.28, 0.28, slant=0.1), back)


def note(text: str, width: float = 0.36, height: float = 0.24) -> Shape:
    pin = slab(BRASS, oval(0.018, 0.018, 6), 0.008).at(y=height / 2 - 0.018)
    # A broad pen, since these are read from across a room.
    words = lettering(NOTE_INK, text, width * 0.88, height * 0.72, slant=0.15, pen=1.35).at(0, -0.012, 0.001)
    return patch(PINNED_PAPER, oblong(width, height)) + pin + words


def pinned(texts: list[str], columns: int, width: float, height: float) -> Shape:
    """In rows that are not quite straight, though none touches the next."""
    dice = np.random.default_rng(len(texts))
    rows = -(-len(texts) // columns)
    return join(
        note(text, width, height)
        .turned(z=dice.uniform(-5, 5))
        .at(
            (number % columns - (columns - 1) / 2 + dice.uniform(-0.03, 0.03)) * width * 1.17,
            ((rows - 1) / 2 - number // columns + dice.uniform(-0.06, 0.06)) * height * 1.3,
            0.003 * (number % 2 + 2 * (number // columns % 2)),
        )
        for number, text in enumerate(texts)
    )


def notes() -> Shape:
    return pinned(LOG, 3, 0.44, 0.35)


def more_notes() -> Shape:
    return pinned(MORE_LOG, 2, 0.44, 0.35)


def many_notes() -> Shape:
    return pinned([FRETTING[(4 * number + number // 9) % len(FRETTING)] for number in range(29)], 5, 0.28, 0.21)


def note_this_way() -> Shape:
    return note("THIS WAY./MIND THE/CORNERS.", 0.44, 0.32).turned(z=4)


def note_sorry() -> Shape:
    return note("SORRY.", 0.44, 0.3).turned(z=-3)
