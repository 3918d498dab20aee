"""What a trace says about the camera."""

import math
from dataclasses import dataclass, field

from playing import Line

# A change in the arm's length of over this many metres in a tick is a cut.
CUT = 0.5
# With an arm of fewer metres than this, the camera hugs her.
NEAR = 1.5


@dataclass
class Figures:
    ticks: int = 0
    clipping: int = 0
    off_screen: int = 0
    cuts: int = 0
    near: int = 0
    arm: float = 0
    jerks: list[float] = field(default_factory=list)

    def add(self, header: Line, lines: list[Line]) -> None:
        for index in range(3, len(lines)):
            recent = lines[index - 3 : index + 1]
            if any("respawn" in line["events"] for line in recent):
                continue
            now = recent[-1]
            self.ticks += 1
            self.clipping += now["clipping"]
            is_in_view = any(is_on_screen(header, now, share * header["height"]) for share in (0.7, 1))
            # In first person she is not meant to be.
            self.off_screen += not is_in_view and arm(now) > 0
            self.cuts += abs(arm(now) - arm(recent[-2])) > CUT
            self.near += 0 < arm(now) < NEAR
            self.arm += arm(now)
            third = [sum(k * line["camera"][axis] for k, line in zip((-1, 3, -3, 1), recent)) for axis in range(3)]
            self.jerks.append(math.hypot(*third) / header["dt"] ** 3)

    def cells(self) -> list[str]:
        jerk = math.sqrt(sum(jerk**2 for jerk in self.jerks) / self.ticks)
        return [
            f"{self.clipping}",
            f"{self.off_screen} ({self.off_screen / self.ticks:.2%})",
            f"{self.cuts / (self.ticks / 3600):.1f}",
            f"{jerk / 1000:.1f}",
            f"{self.arm / self.ticks:.1f}",
            f"{self.near / self.ticks:.0%}",
        ]


def arm(line: Line) -> float:
    return math.dist(line["camera"], line["focus"])


def dot(a: list[float], b: list[float]) -> float:
    return sum(x * y for x, y in zip(a, b, strict=True))


def is_on_screen(header: Line, line: Line, above_feet: float) -> bool:
    seen = [foot - camera for foot, camera in zip(line["feet"], line["camera"], strict=True)]
    seen[1] += above_feet
    x, y, z = line["forward"]
    level = math.hypot(x, z)
    right, up = [-z / level, 0, x / level], [-x * y / level, level, -z * y / level]
    depth = dot(seen, line["forward"])
    half = depth * math.tan(math.radians(line["fov"]) / 2)
    return bool(
        depth > header["near"] and abs(dot(seen, right)) <= half * header["aspect"] and abs(dot(seen, up)) <= half
    )
