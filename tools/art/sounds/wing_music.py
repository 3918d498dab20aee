"""One loop for each wing, all from the Magpie's theme."""

from .instruments import bass, bowed, celesta, clarinet, flute, harp, horn, pizzicato, spiccato
from .notes import hertz
from .percussion import cymbal, kettledrum, snare, woodblock
from .score import BONES, DAYBREAK, SUNLIGHT, TIPTOE, UPDRAUGHT
from .track import Stave
from .waves import Wave, puff

# In samples, so that every loop is a whole number of Vorbis blocks: 64.6, 112.3, 55.9 and 139.7 beats a minute.
STUDY_BEAT, GARDENS_BEAT, PASTURE_BEAT, SKYWAY_BEAT = 40960, 23552, 47360, 18944


def study() -> Wave:
    stave = Stave(len(TIPTOE), STUDY_BEAT, seed=5)
    for number, (bar, bones) in enumerate(zip(TIPTOE, BONES, strict=True)):
        stave.play(number, celesta, bones, 0.45, pan=0.2, wet=0.8)
        stave.play(number, bass, bar.chord.fill("R . . . . . . S" if number % 2 else "R . . . . . . ."), 0.4, wet=0.3)
        if number % 2:
            # A semitone creeps up behind her.
            creep = ". . . . . . . . . . . . G#3 . A3 ." if number % 4 == 1 else ". . . . . . . . . . . . Bb3 . A3 ."
            stave.play(number, pizzicato, creep, 0.22, pan=-0.55, wet=0.6)
        if 2 <= number < 7:
            stave.play(number, bowed, bar.chord.fill("L+H"), 0.028, pan=-0.25, wet=0.9)
    return stave.finish(echo_seconds=2.6)


def gardens() -> Wave:
    stave = Stave(len(SUNLIGHT), GARDENS_BEAT, seed=6)
    shaker, block = puff(0.016, 4000, 9000, seed=7, attack=0.008), woodblock(hertz("C6"))
    for number, bar in enumerate(SUNLIGHT):
        stave.play(number, bass, bar.bass, 0.55, wet=0.12)
        stave.beat(number, shaker, "4.7.4.734.7.4.73", 0.04, pan=0.5)
        if number < len(TIPTOE):
            stave.play(number, pizzicato, bar.melody, 0.6, pan=-0.2)
            stave.play(number, lambda frequency, held: celesta(2 * frequency, held / 2), bar.melody, 0.17, pan=0.3)
            stave.play(number, harp, bar.chord.fill(". L M+H L . L M+H L"), 0.16, pan=-0.45)
            stave.beat(number, block, "..7...7.", 0.1, pan=-0.6)
        else:
            stave.play(number, flute, bar.melody, 0.26, pan=0.15, wet=0.5)
            stave.play(number, harp, bar.chord.fill("L M H M L M H M", octaves=1), 0.17, pan=-0.45)
            stave.play(number, pizzicato, bar.chord.fill(". . L+H . . . L+M ."), 0.17, pan=0.45)
        if number >= 4:
            stave.play(number, clarinet, bar.counter, 0.09, pan=-0.1)
    return stave.finish(echo_seconds=1.6)


def pasture() -> Wave:
    stave = Stave(len(DAYBREAK), PASTURE_BEAT, seed=7)
    for number, bar in enumerate(DAYBREAK):
        stave.play(number, flute, bar.melody, 0.26, pan=0.15, wet=0.6)
        stave.play(number, bass, bar.bass, 0.42, wet=0.15)
        stave.play(number, harp, bar.chord.fill("L M H . H M L M H . H M"), 0.2, pan=-0.45, wet=0.5)
        stave.play(number, bowed, bar.chord.fill("L+H"), 0.045, pan=0.4, wet=0.7)
        if number >= 4:
            stave.play(number, clarinet, bar.counter, 0.09, pan=-0.15)
        if number % 4 == 3:
            stave.play(number, celesta, bar.chord.fill(". . . . . . . . . L M H", octaves=2), 0.12, pan=0.5, wet=0.8)
    return stave.finish(echo_seconds=2.4)


def skyway() -> Wave:
    stave = Stave(len(UPDRAUGHT), SKYWAY_BEAT, seed=8)
    drum, splash = snare(9), cymbal(10)
    for number, bar in enumerate(UPDRAUGHT):
        stave.play(number, flute, bar.melody, 0.24, pan=0.2, wet=0.5)
        stave.play(number, lambda frequency, held: bowed(frequency / 2, held), bar.melody, 0.17, pan=-0.2, wet=0.5)
        stave.play(number, bass, bar.bass, 0.5, wet=0.12)
        stave.play(number, spiccato, bar.chord.fill("L H M H L H M H"), 0.13, pan=-0.5)
        stave.beat(number, drum, "5..36.3.5..36.34", 0.08, pan=0.35)
        if number >= 4:
            stave.play(number, horn, bar.counter, 0.16, pan=0.45, wet=0.5)
        if number % 4 == 3:
            stave.play(number, harp, bar.chord.fill(". . . . . . . . . . R S L M H .", octaves=1), 0.2, pan=-0.4)
        if number % 4 == 0:
            stave.play(number, kettledrum, bar.chord.fill("R . . ."), 0.25)
            stave.beat(number, splash, "9" if number % 8 == 0 else "5", 0.03, pan=-0.3)
    return stave.finish(echo_seconds=1.8)
