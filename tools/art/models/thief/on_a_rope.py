"""Her clips on a rope, which runs up her own Y axis. Each function takes the share of its clip that has passed."""

from dataclasses import replace

from ..space import Vector, vector
from .pose import Pose, cycle, wave
from .rig import Clip, body_turns, holding
from .skeleton import SIDES, arm

# The height of the point between her hands. The game tilts her about it.
GRIP = 1.6
# From her wrist to the middle of her hand.
HAND = (0, -0.05, 0)
# Her arms are too short to meet above her hood, so she leans back and holds the rope in front of her beak.
HANGING = Pose(
    hips=(0, 0.29, -0.17),
    pelvis=(-24, 0, 0),
    chest=(5, 0, 0),
    head=(-10, 0, 0),
    elbows=(1, -0.5, 0),
    lift=34,
    spread=24,
    tail=14,
    ripple=6,
)


def gripping(pose: Pose, left: Vector, right: Vector) -> Pose:
    """Puts the middles of her hands at the points. A few rounds find where that leaves her wrists."""
    held = holding(pose, left, right)
    for _ in range(6):
        turns = body_turns(held)
        hands = [turns[arm(side)[2]] @ vector(HAND) * (sign, 1, 1) for side, sign in SIDES.items()]
        held = holding(pose, vector(left) - hands[0], vector(right) - hands[1])
    return held


def swing(phase: float) -> Pose:
    kick, after = wave(phase), wave(phase - 0.2)
    pose = replace(
        HANGING,
        hips=(0, 0.29 + 0.01 * kick, -0.17 + 0.015 * kick),
        pelvis=(-24 - 5 * kick, 0, 0),
        chest=(5 + 4 * kick, 0, 0),
        head=(-10, 7 * wave(phase - 0.3), 0),
        left_foot=(0.09, 0.72 + 0.05 * after, 0.13 + 0.06 * after, 25),
        right_foot=(0.09, 0.64 + 0.04 * after, 0.04 + 0.06 * after, 45),
        lift=50 + 6 * after,
        spread=38 + 6 * after,
        curl=3,
    )
    return gripping(pose, (0, GRIP + 0.04, 0), (0, GRIP - 0.04, 0))


# A hand comes down with the rope for half of the clip, and goes up again round the other.
HAUL: dict[float, Vector] = {
    0: (0, GRIP + 0.12, 0),
    0.5: (0, GRIP - 0.12, 0),
    0.65: (0.11, GRIP - 0.06, -0.02),
    0.85: (0.11, GRIP + 0.1, -0.02),
}


def rope_climb(phase: float) -> Pose:
    # At 1 her left hand is the higher, and her right knee.
    reach = wave(phase)
    pose = replace(
        HANGING,
        hips=(0.015 * reach, 0.39 + 0.012 * wave(2 * phase - 0.4), -0.18),
        pelvis=(-19, 0, -4 * reach),
        chest=(4, -7 * reach, 10 * reach),
        head=(-20, 5 * reach, -6 * reach),
        left_foot=(0.06, 0.68 - 0.09 * reach, 0, 30),
        right_foot=(0.06, 0.68 + 0.09 * reach, 0, 30),
        lift=22,
        spread=16,
        ripple=5,
    )
    return gripping(pose, cycle(HAUL, phase), cycle(HAUL, phase + 0.5))


CLIPS = {
    "swing": Clip(1.6, swing, ripples=3),
    "rope_climb": Clip(0.5, rope_climb),
}
