"""Her clips in the air. Each function takes the share of its clip that has passed."""

from dataclasses import replace

from .pose import Pose, through, wave
from .rig import Clip

PUSHING_OFF = Pose(
    pelvis=(6, 0, 0),
    head=(-14, 0, 0),
    left_hand=(0.26, -0.24, 0.14),
    right_hand=(0.26, -0.24, 0.14),
    left_foot=(0.08, 0.16, 0.02, 45),
    right_foot=(0.08, 0.13, -0.08, 60),
    lift=16,
    spread=62,
    tail=14,
    ripple=3,
)
LEAPING = Pose(
    pelvis=(4, -10, 0),
    chest=(-2, 20, 4),
    head=(-12, -10, -3),
    left_hand=(0.3, -0.26, 0.04),
    right_hand=(0.22, 0.28, 0.2),
    left_foot=(0.1, 0.44, 0.16, 45),
    right_foot=(0.08, 0.14, -0.14, 75),
    lift=12,
    spread=12,
    tail=4,
    ripple=5,
)
FLOATING = replace(
    LEAPING,
    chest=(4, 14, 2),
    head=(-4, -5, 0),
    left_hand=(0.37, -0.08, 0.07),
    right_hand=(0.33, 0.13, 0.14),
    right_foot=(0.09, 0.26, -0.18, 85),
    lift=18,
    spread=48,
    tail=22,
)
# One beat of her wings.
jump = through({0: PUSHING_OFF, 0.35: LEAPING, 1: FLOATING})


def fall(phase: float) -> Pose:
    pedal, circling = wave(phase), wave(phase - 0.25)
    return Pose(
        turn=(6, 0, 3 * circling),
        chest=(2, 5 * pedal, 0),
        head=(10, 0, 0),
        left_hand=(0.36, 0.1 + 0.06 * pedal, 0.12 + 0.04 * circling),
        right_hand=(0.36, 0.1 - 0.06 * pedal, 0.12 - 0.04 * circling),
        elbows=(0.3, -1, -0.3),
        left_foot=(0.14, 0.22 + 0.07 * pedal, 0.02 - 0.09 * circling, 40),
        right_foot=(0.14, 0.22 - 0.07 * pedal, 0.02 + 0.09 * circling, 40),
        lift=10,
        spread=80 + 9 * wave(2 * phase),
        tail=98,
        curl=3,
        ripple=8,
    )


# The wall is behind her.
COILED = Pose(
    turn=(30, 0, 0),
    pelvis=(10, 0, 0),
    chest=(14, 0, 0),
    head=(-40, 0, 0),
    left_hand=(0.1, -0.14, 0.2),
    right_hand=(0.1, -0.14, 0.2),
    left_foot=(0.12, 0.42, -0.04, 55),
    right_foot=(0.12, 0.36, -0.08, 55),
    lift=8,
    spread=16,
    tail=45,
    ripple=4,
)
SPRUNG = Pose(
    turn=(27, 0, -16),
    chest=(-8, -16, 0),
    head=(-24, 14, 8),
    left_hand=(0.2, 0.31, 0.2),
    right_hand=(0.36, -0.2, 0.04),
    left_foot=(0.08, 0.11, -0.08, 80),
    right_foot=(0.12, 0.46, 0.14, 50),
    lift=9,
    spread=78,
    tail=14,
    ripple=6,
)
SAILING = replace(SPRUNG, turn=(18, 0, -6), head=(-10, 8, 4), left_hand=(0.32, 0.18, 0.15), spread=55, tail=22)
wall_kick = through({0: COILED, 0.3: SPRUNG, 0.5: SPRUNG, 1: SAILING})


def plunge(phase: float) -> Pose:
    """A falcon's stoop: beak down, knees in, wings half shut and tail to the sky."""
    return Pose(
        turn=(138, 0, 3 * wave(phase)),
        shift=(0, -0.05, -0.08),
        chest=(14, 0, 0),
        head=(-45, 0, 0),
        left_hand=(0.06, -0.22, 0.22),
        right_hand=(0.06, -0.22, 0.22),
        left_foot=(0.09, 0.42, 0.05, 85),
        right_foot=(0.09, 0.42, 0.05, 85),
        lift=8,
        spread=30,
        tail=2,
        ripple=6,
    )


TWIRLING = Pose(
    head=(-14, 0, 0),
    left_hand=(0.2, 0.35, 0.14),
    right_hand=(0.39, -0.02, 0.1),
    left_foot=(0.03, 0.11, 0, 75),
    right_foot=(0.06, 0.34, 0.02, 80),
    lift=30,
    spread=52,
    tail=20,
    ripple=3,
)
UNFURLED = replace(FLOATING, left_hand=(0.36, 0.17, 0.1), right_hand=(0.36, 0.17, 0.1), spread=88, tail=35)
UNFURLING = through({0: PUSHING_OFF, 0.18: TWIRLING, 0.62: TWIRLING, 1: UNFURLED})


def plunge_jump(phase: float) -> Pose:
    # Two whole turns, which slow to a stop.
    return replace(UNFURLING(phase), turn=(0, 720 * (1 - (1 - phase) ** 1.6), 0))


def dash_bubble(phase: float) -> Pose:
    return Pose(
        turn=(8 + 7 * wave(phase), 0, 6 * wave(phase - 0.25)),
        shift=(0, -0.15 + 0.02 * wave(phase - 0.1), -0.12),
        pelvis=(-6, 0, 0),
        chest=(42, 0, 0),
        head=(4, 0, 0),
        left_hand=(0.02, -0.3, 0.24),
        right_hand=(0.02, -0.3, 0.24),
        elbows=(1, 0, 0),
        left_foot=(0.08, 0.57, 0.24, 35),
        right_foot=(0.08, 0.55, 0.23, 40),
        lift=-4,
        spread=4,
        tail=-28,
        curl=-19,
        ripple=3,
    )


def dash(phase: float) -> Pose:
    """Not quite level, so that a camera behind her sees the tops of her wings."""
    return Pose(
        turn=(64, 0, 0),
        chest=(-16, 5 * wave(phase), 0),
        head=(-36, 0, 0),
        left_hand=(0.41, -0.04, 0.07),
        right_hand=(0.41, -0.04, 0.07),
        elbows=(0, -1, 0.2),
        left_foot=(0.06, 0.11 + 0.01 * wave(phase), -0.03, 85),
        right_foot=(0.06, 0.14, -0.05 + 0.03 * wave(phase), 90),
        lift=-4,
        spread=76 + 5 * wave(phase),
        tail=22,
        ripple=5,
    )


CLIPS = {
    "jump": Clip(0.4, jump, looped=False),
    "fall": Clip(0.8, fall, ripples=3),
    "wall_kick": Clip(0.4, wall_kick, looped=False),
    "plunge": Clip(0.3, plunge, ripples=2),
    "plunge_jump": Clip(0.6, plunge_jump, looped=False, ripples=2),
    "dash_bubble": Clip(1.5, dash_bubble),
    "dash": Clip(0.4, dash, ripples=2),
}
