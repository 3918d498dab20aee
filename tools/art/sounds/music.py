"""Arranges the theme: three layers that play together in the game, and the title's own loop."""

from .instruments import bass, bell, bowed, celesta, clarinet, harp, horn, pizzicato, spiccato
from .notes import hertz
from .percussion import cymbal, kettledrum, snare, thump, woodblock
from .score import MOONLIGHT, REPLIES, TIPTOE
from .track import Stave
from .waves import Wave

# In samples, so that every loop is a whole number of Vorbis blocks: 107.7 and 95.7 beats a minute.
BEAT, TITLE_BEAT = 24576, 27648
FORM = TIPTOE + MOONLIGHT + TIPTOE
MIDDLE, REPRISE = len(TIPTOE), len(TIPTOE) + len(MOONLIGHT)


def calm() -> Wave:
    stave = Stave(len(FORM), BEAT, seed=1)
    for number, bar in enumerate(FORM):
        stave.play(number, bass, bar.bass, 0.62, wet=0.12)
        if MIDDLE <= number < REPRISE:
            stave.play(number, celesta, bar.melody, 0.5, pan=0.2, wet=0.55)
            stave.play(number, harp, bar.chord.fill(". L M H . M H M"), 0.25, pan=-0.45)
            stave.play(number, clarinet, bar.counter, 0.1, pan=-0.1)
            continue
        stave.play(number, pizzicato, bar.melody, 0.85, pan=-0.2)
        stave.play(number, pizzicato, bar.chord.fill(". . L+H . . . L+M ."), 0.19, pan=0.45)
        if reply := REPLIES.get(number % len(TIPTOE)):
            stave.play(number, celesta, reply, 0.22, pan=0.4, wet=0.6)
        if number >= REPRISE:
            stave.play(number, lambda frequency, held: celesta(2 * frequency, held / 2), bar.melody, 0.17, pan=0.3)
            stave.play(number, clarinet, bar.counter, 0.12, pan=0.1)
    return stave.finish(echo_seconds=1.8)


def tense() -> Wave:
    stave = Stave(len(FORM), BEAT, seed=2)
    tick, tock = woodblock(hertz("A6")), woodblock(hertz("D6"))
    for number, bar in enumerate(FORM):
        stave.beat(number, tick, "9...7...8...7..4" if number % 2 else "9...7...8...7...", 1.0, pan=0.5)
        stave.beat(number, tock, "..8...7...8...7.", 1.0, pan=-0.5)
        stave.beat(number, thump(hertz("D2"), 0.05), "95......85......", 0.35, wet=0.1)
        ostinato = "R R S R R S R S" if number % 4 == 3 else "R R R S R R S R"
        stave.play(number, spiccato, bar.chord.fill(ostinato, octaves=1), 0.7, pan=0.1, wet=0.25)
        stave.play(number, bowed, bar.chord.fill("M", octaves=2), 0.055, pan=-0.3, wet=0.7)
    return stave.finish(echo_seconds=1.5)


def alarm() -> Wave:
    stave = Stave(len(FORM), BEAT, seed=3)
    for number, bar in enumerate(FORM):
        ends_phrase = number % 4 == 3
        drums = "R . . R . . R . S . S . R R S S" if ends_phrase else "R . . R . . R . . . R . S . . ."
        stave.play(number, kettledrum, bar.chord.fill(drums), 0.34, wet=0.2)
        stave.beat(number, snare(number), "..3.9.3345566789" if ends_phrase else "..339..3.3.39.43", 0.7, pan=-0.2)
        rising, falling = "L M H M L M H M L M H L M H M H", "H M L H M L H M H M L H M L M L"
        stave.play(number, spiccato, bar.chord.fill(falling if number % 2 else rising, octaves=1), 0.62, pan=0.4)
        calls = ". . . . L+H - - . . . . . M+H . M+H ." if number % 2 else "L+H - . L+H - . L+H - - - . . . . . ."
        stave.play(number, horn, bar.chord.fill(calls), 0.36, pan=-0.4)
        if number % 4 == 0:
            stave.beat(number, cymbal(number), "9", 0.1, pan=0.3)
            stave.play(number, bell, "D5 - - -" if number < MIDDLE or number >= REPRISE else "G5 - - -", 0.22, wet=0.6)
    return stave.finish(echo_seconds=1.4)


def title() -> Wave:
    form = TIPTOE + MOONLIGHT[4:]
    stave = Stave(len(form), TITLE_BEAT, seed=4)
    for number, bar in enumerate(form):
        stave.play(number, bass, bar.bass, 0.5, wet=0.15)
        stave.play(number, harp, bar.chord.fill(". L M H . H M L"), 0.22, pan=-0.45, wet=0.5)
        stave.play(number, bowed, bar.chord.fill("L+M+H"), 0.05 if number < 4 else 0.075, pan=0.3, wet=0.7)
        if number < len(TIPTOE):
            stave.play(number, lambda frequency, held: celesta(2 * frequency, held), bar.melody, 0.42, 0.15, wet=0.6)
            stave.play(number, pizzicato, bar.melody, 0.2 if number < 4 else 0.45, pan=-0.2)
        else:
            stave.play(number, celesta, bar.melody, 0.42, pan=0.15, wet=0.6)
            stave.play(number, lambda frequency, held: bowed(frequency / 2, held), bar.melody, 0.2, -0.2, wet=0.6)
        if number >= 4:
            stave.play(number, clarinet, bar.counter, 0.1, pan=0.35)
    return stave.finish(echo_seconds=2.4)
