"""Her clips on a ledge. Each function takes the share of its clip that has passed."""

from dataclasses import replace

from .pose import Pose, through, wave
from .rig import Clip, holding

# Where the ledge grab holds her: the edge is this far above her feet, and the wall this far ahead.
LEDGE, WALL = 1.44, 0.39
# The default climb: 1.2 m up and then 0.8 m up and over, at 6.5 m/s.
CLIMB_SECONDS = 0.31
WRIST = (0.27, LEDGE + 0.02, WALL - 0.04)
HANGING = Pose(
    hips=(0, 0, 0.1),
    pelvis=(4, 0, 0),
    head=(-20, 0, 0),
    elbows=(1, -0.4, -0.3),
    grip=55,
    left_foot=(0.12, 0.36, 0.23, -40),
    right_foot=(0.1, 0.16, 0.17, 35),
    lift=0,
    spread=6,
    tail=4,
    ripple=3,
)


def ledge_grab(phase: float) -> Pose:
    sway = wave(phase)
    pose = replace(
        HANGING,
        hips=(0.02 * sway, 0.01 * wave(2 * phase), 0.1),
        pelvis=(4, 0, 3 * sway),
        head=(-20, 14 * wave(phase - 0.2), 0),
        right_foot=(0.1 - 0.03 * wave(phase - 0.15), 0.16, 0.17, 35),
    )
    return holding(pose, WRIST, WRIST)


def shimmy(phase: float) -> Pose:
    """Hands and feet part and close in turn, which serves for either direction."""
    apart, rock = wave(phase), wave(phase - 0.25)
    pose = replace(
        HANGING,
        hips=(0.04 * rock, 0.03, 0.11),
        pelvis=(4, 0, 7 * rock),
        head=(-20, 0, -7 * rock),
        left_foot=(0.16 - 0.07 * apart, 0.28 + 0.07 * rock, 0.21, -25),
        right_foot=(0.16 - 0.07 * apart, 0.28 - 0.07 * rock, 0.21, -25),
        spread=14,
        tail=10,
        ripple=5,
    )
    x, y, z = WRIST
    left, right = ((x + 0.03 + 0.07 * apart, y + 0.06 * max(way * rock, 0), z) for way in (1, -1))
    return holding(pose, left, right)


PULLING = replace(HANGING, chest=(14, 0, 0), right_foot=(0.1, 0.12, 0.06, 60), lift=4, spread=55, elbows=(1, 0, -0.2))
VAULTING = replace(
    PULLING,
    hips=(0, -0.04, 0.04),
    pelvis=(22, 0, 0),
    chest=(22, 0, 0),
    head=(-32, 0, 0),
    left_foot=(0.13, 0.42, 0.16, 20),
    right_foot=(0.12, 0.28, -0.12, 70),
    spread=16,
    tail=0,
)
ARRIVING = Pose(
    hips=(0, -0.1, 0),
    pelvis=(12, 0, 0),
    chest=(8, 0, 0),
    head=(-15, 0, 0),
    left_hand=(0.26, -0.24, 0.1),
    right_hand=(0.22, -0.18, 0.2),
    left_foot=(0.1, 0.1, 0.16, 0),
    right_foot=(0.1, 0.17, -0.18, 45),
    lift=16,
    spread=40,
    tail=30,
    ripple=4,
)
ledge_climb = through(
    {
        0: holding(HANGING, WRIST, WRIST),
        0.22: holding(PULLING, (0.27, 1, WALL), (0.27, 1, WALL)),
        0.48: holding(VAULTING, (0.27, 0.56, WALL), (0.27, 0.56, WALL)),
        1: ARRIVING,
    }
)

CLIPS = {
    "ledge_grab": Clip(2.4, ledge_grab),
    "shimmy": Clip(0.45, shimmy),
    "ledge_climb": Clip(CLIMB_SECONDS, ledge_climb, looped=False),
}
