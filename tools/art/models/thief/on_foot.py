"""Her clips on the ground. Each function takes the share of its clip that has passed."""

from dataclasses import replace

from ..space import Vector
from .pose import Pose, cycle, through, wave
from .rig import Clip

# A hand on her hip, and her weight on that leg.
AT_EASE = Pose(
    hips=(-0.02, -0.02, 0),
    pelvis=(0, 6, -4),
    chest=(0, -4, 7),
    head=(0, -2, -5),
    right_hand=(0.02, -0.27, 0.07),
    elbows=(1, -0.2, -0.2),
    left_foot=(0.14, 0.1, 0.06, 0),
    right_foot=(0.09, 0.1, -0.02, 0),
    lift=1,
    spread=4,
    tail=2,
    ripple=3,
)
PEERING_LEFT = replace(AT_EASE, chest=(3, 6, 5), head=(-4, 40, -12))
PEERING_RIGHT = replace(AT_EASE, chest=(3, -12, 8), head=(3, -38, 6))
# She looks about in jerks and flicks her tail, as a bird does.
LOOKING_ABOUT = through(
    {
        0: AT_EASE,
        0.24: AT_EASE,
        0.29: PEERING_LEFT,
        0.46: PEERING_LEFT,
        0.52: PEERING_RIGHT,
        0.68: PEERING_RIGHT,
        0.74: AT_EASE,
        0.8: AT_EASE,
        0.83: replace(AT_EASE, tail=42, spread=14, lift=6),
        0.92: AT_EASE,
    }
)


def idle(phase: float) -> Pose:
    pose, breath = LOOKING_ABOUT(phase), wave(2 * phase)
    return replace(pose, hips=(-0.02, -0.024 + 0.009 * breath, 0), spread=pose.spread + 2.5 * breath)


# The left foot, which strikes at 0. While it is down it goes back at the speed that the clip is made for.
TIPTOE: dict[float, Vector] = {
    0: (0.09, 0.115, 0.3, 10),
    0.16: (0.09, 0.1, -0.02, 0),
    0.34: (0.09, 0.17, -0.38, 42),
    0.48: (0.1, 0.27, -0.34, 75),
    0.7: (0.1, 0.33, 0.08, 50),
    0.88: (0.09, 0.23, 0.35, 10),
}
STRIDE: dict[float, Vector] = {
    0: (0.07, 0.1, 0.24, -5),
    0.07: (0.07, 0.1, -0.03, 5),
    0.15: (0.07, 0.17, -0.35, 48),
    0.3: (0.09, 0.38, -0.48, 110),
    0.48: (0.1, 0.38, -0.22, 105),
    0.7: (0.1, 0.37, 0.24, 35),
    0.88: (0.08, 0.24, 0.42, -18),
}


def walk(phase: float) -> Pose:
    """A springy sneak, with her hands held up before her."""
    swing, bounce = wave(phase), wave(2 * phase - 0.86)
    return Pose(
        hips=(0.015 * wave(phase - 0.2), -0.06 + 0.035 * bounce, 0),
        pelvis=(8, -9 * swing, 0),
        chest=(9 - 2 * bounce, 16 * swing, 0),
        head=(-14 + 3 * bounce, -7 * swing, 0),
        left_hand=(0.09, -0.17, 0.21 - 0.07 * swing),
        right_hand=(0.09, -0.17, 0.21 + 0.07 * swing),
        elbows=(0.6, -1, -0.2),
        grip=55,
        left_foot=cycle(TIPTOE, phase),
        right_foot=cycle(TIPTOE, phase + 0.5),
        lift=6,
        spread=9 + 4 * wave(2 * phase - 0.1),
        tail=24,
        ripple=6,
    )


def run(phase: float) -> Pose:
    swing, bounce = wave(phase + 0.08), wave(2 * phase - 0.68)

    def hand(forward: float) -> Vector:
        return 0.14 - 0.07 * forward, -0.2 + 0.11 * forward, 0.14 + 0.16 * forward

    return Pose(
        hips=(0, -0.035 + 0.04 * bounce, 0.02),
        pelvis=(14, -11 * swing, 3 * wave(phase - 0.1)),
        chest=(10 - 2 * bounce, 23 * swing, -3 * wave(phase - 0.1)),
        head=(-17 + 3 * bounce, -11 * swing, 0),
        left_hand=hand(-swing),
        right_hand=hand(swing),
        elbows=(0.7, -0.6, -0.5),
        left_foot=cycle(STRIDE, phase),
        right_foot=cycle(STRIDE, phase + 0.5),
        lift=14,
        spread=27 + 9 * wave(2 * phase - 0.9),
        tail=8,
        curl=1,
        ripple=8,
    )


CROUCHED = Pose(
    hips=(0, -0.14, -0.03),
    pelvis=(12, 0, 0),
    chest=(8, 0, 0),
    head=(-14, 0, 0),
    left_hand=(0.12, -0.06, 0.2),
    right_hand=(0.12, -0.06, 0.2),
    elbows=(0.8, -0.8, 0),
    lift=6,
    spread=14,
    tail=30,
    ripple=4,
)
HURRAH = Pose(
    shift=(0, 0.26, 0),
    chest=(-6, 0, 0),
    head=(-12, 0, 0),
    left_hand=(0.28, 0.29, 0.12),
    right_hand=(0.28, 0.29, 0.12),
    elbows=(0.8, -0.8, 0),
    left_foot=(0.16, 0.32, -0.1, 70),
    right_foot=(0.1, 0.13, 0.02, 45),
    lift=22,
    spread=85,
    tail=45,
    ripple=4,
)
OTHER_HURRAH = replace(HURRAH, turn=(0, -18, 7), left_foot=HURRAH.right_foot, right_foot=HURRAH.left_foot)
cheer = through({0: CROUCHED, 0.25: replace(HURRAH, turn=(0, 18, -7)), 0.5: CROUCHED, 0.75: OTHER_HURRAH, 1: CROUCHED})

STARTLED = Pose(
    shift=(0, 0.24, -0.04),
    turn=(-10, 0, 0),
    head=(-10, 0, 0),
    left_hand=(0.33, 0.2, 0.12),
    right_hand=(0.33, 0.2, 0.12),
    elbows=(0.8, -0.8, 0),
    left_foot=(0.28, 0.24, 0.16, -15),
    right_foot=(0.28, 0.2, 0.1, -10),
    lift=30,
    spread=100,
    tail=120,
    ripple=6,
)
HANDS_UP = Pose(
    hips=(0, -0.07, -0.04),
    chest=(-7, 0, 0),
    head=(8, 22, 6),
    left_hand=(0.22, 0.16, 0.13),
    right_hand=(0.22, 0.16, 0.13),
    elbows=(0.8, -0.8, 0),
    left_foot=(0.12, 0.3, 0.17, -10),
    right_foot=(0.07, 0.1, -0.04, 0),
    lift=18,
    spread=48,
    tail=110,
)
caught = through({0: AT_EASE, 0.25: STARTLED, 0.42: replace(STARTLED, shift=(0, 0.27, -0.04)), 0.72: HANDS_UP})

CLIPS = {
    "walk": Clip(1, walk, ripples=2),
    "run": Clip(0.56, run, ripples=2),
    "cheer": Clip(1.3, cheer, ripples=4),
    "caught": Clip(0.5, caught, looped=False, ripples=3),
    "idle": Clip(5, idle, ripples=2),
}
