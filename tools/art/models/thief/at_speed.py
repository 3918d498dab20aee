"""Her clips for the moves of momentum. Each function takes the share of its clip that has passed."""

from dataclasses import replace

from ..space import Vector
from .in_the_air import FLOATING, PUSHING_OFF, UNFURLED
from .pose import Pose, cycle, through, wave
from .rig import Clip

SQUATTING = Pose(
    hips=(0, -0.41, -0.14),
    pelvis=(42, 0, 0),
    chest=(32, 0, 0),
    head=(-58, 0, 0),
    left_hand=(0.1, -0.12, 0.3),
    right_hand=(0.1, -0.12, 0.3),
    elbows=(1, -0.4, 0),
    left_foot=(0.17, 0.1, 0.06, 0),
    right_foot=(0.17, 0.13, -0.1, 25),
    lift=-6,
    spread=22,
    tail=26,
    ripple=2,
)


def crouch(phase: float) -> Pose:
    return replace(SQUATTING, head=(-58, 20 * wave(phase - 0.25), 0), spread=22 + 3 * wave(2 * phase))


WADDLE: dict[float, Vector] = {0: (0.17, 0.1, 0.2, 0), 0.45: (0.17, 0.14, -0.3, 40), 0.75: (0.19, 0.2, -0.02, 35)}


def crawl(phase: float) -> Pose:
    swing = wave(phase)
    return replace(
        SQUATTING,
        turn=(0, 7 * swing, 4 * wave(phase - 0.25)),
        left_hand=(0.1, -0.12 - 0.12 * swing, 0.3),
        right_hand=(0.1, -0.12 + 0.12 * swing, 0.3),
        left_foot=cycle(WADDLE, phase),
        right_foot=cycle(WADDLE, phase + 0.5),
        ripple=5,
    )


def slide(phase: float) -> Pose:
    """On her front, as a bird goes over ice, with her wings swept back and her heels up."""
    return Pose(
        turn=(84, 0, 2 * wave(phase)),
        shift=(0, -0.58, -0.1),
        chest=(-16, 0, 0),
        head=(-48, 0, 0),
        left_hand=(0.3, -0.24, -0.02),
        right_hand=(0.3, -0.24, -0.02),
        elbows=(0.4, -0.2, -1),
        left_foot=(0.09, 0.24 + 0.03 * wave(phase), -0.24, 100),
        right_foot=(0.09, 0.16 - 0.03 * wave(phase), -0.12, 90),
        lift=2,
        spread=38 + 4 * wave(2 * phase),
        tail=34,
        ripple=7,
    )


SOARING = Pose(
    turn=(58, 0, 0),
    shift=(0, -0.1, 0),
    chest=(-14, 0, 0),
    head=(-34, 0, 0),
    left_hand=(0.4, 0.1, 0.06),
    right_hand=(0.4, 0.1, 0.06),
    elbows=(0, -1, 0.2),
    left_foot=(0.07, 0.11, -0.04, 85),
    right_foot=(0.08, 0.3, -0.2, 100),
    lift=4,
    spread=96,
    tail=16,
    ripple=6,
)
REACHING_DOWN = replace(FLOATING, turn=(8, 0, 0), right_foot=(0.09, 0.34, 0.26, 10), spread=84, tail=60)
long_jump = through({0: replace(SOARING, turn=(70, 0, 0), spread=30), 0.22: SOARING, 0.62: SOARING, 1: REACHING_DOWN})

TUCKED = Pose(
    chest=(30, 0, 0),
    head=(6, 0, 0),
    left_hand=(0.06, -0.3, 0.24),
    right_hand=(0.06, -0.3, 0.24),
    left_foot=(0.08, 0.52, 0.16, 45),
    right_foot=(0.08, 0.5, 0.14, 45),
    lift=8,
    spread=34,
    tail=6,
    ripple=4,
)
TUMBLING = through({0: PUSHING_OFF, 0.25: TUCKED, 0.65: TUCKED, 1: UNFURLED})


def skid_flip(phase: float) -> Pose:
    """A cartwheel, which shows well from before and behind."""
    return replace(TUMBLING(phase), turn=(0, 0, 360 * phase * phase * (3 - 2 * phase)))


def air_jump(phase: float) -> Pose:
    return replace(TUMBLING(phase), turn=(360 * phase * phase * (3 - 2 * phase), 0, 0))


def wall_slide(phase: float) -> Pose:
    return Pose(
        head=(-12, 24, 0),
        left_hand=(0.14, 0.26, 0.28),
        right_hand=(0.16, 0.06 + 0.02 * wave(phase), 0.3),
        left_foot=(0.12, 0.36, 0.24, -20),
        right_foot=(0.1, 0.14 + 0.02 * wave(2 * phase), 0.18, 10),
        lift=16,
        spread=52 + 6 * wave(phase),
        tail=70,
        ripple=7,
    )


def glide(phase: float) -> Pose:
    return replace(SOARING, turn=(66, 0, 4 * wave(phase)), right_foot=(0.07, 0.14, -0.06, 90), lift=8 + 4 * wave(phase))


CLIPS = {
    "crouch": Clip(3, crouch),
    "crawl": Clip(0.42, crawl),
    "slide": Clip(0.4, slide, ripples=2),
    "long_jump": Clip(0.7, long_jump, looped=False, ripples=3),
    "glide": Clip(1.2, glide, ripples=4),
    "skid_flip": Clip(0.44, skid_flip, looped=False),
    "air_jump": Clip(0.35, air_jump, looped=False),
    "wall_slide": Clip(0.4, wall_slide, ripples=2),
}
