"""What the city is built of. Windows are let into their walls, since a pane on top would flicker from afar."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ..palette import Paint
from ..shapes import Outline, Shape, box, face_normals, join, lathe, loft, slab, symmetric
from ..space import Vector, arc, unit
from .paints import GILT, LAMPLIGHT, OBSTACLE, PANE, SANDSTONE, TRIM

STOREY = 4.6


def unseen(shape: Shape) -> Shape:
    """Only to be hit."""
    return Shape(tuple((OBSTACLE, faces) for _, faces in shape.parts))


def firm(shape: Shape) -> Shape:
    """To be seen and to be hit."""
    return shape + unseen(shape)


def facing(shape: Shape, way: Vector, least: float = 0.5) -> Shape:
    """Only the triangles whose normals have more than `least` of this way."""
    return Shape(tuple((paint, faces[unit(face_normals(faces)) @ way > least]) for paint, faces in shape.parts))


def without_lids(shape: Shape) -> Shape:
    return Shape(tuple((paint, faces[np.ptp(faces[..., 1], axis=1) > 1e-6]) for paint, faces in shape.parts))


def lancet(paint: Paint, width: float, height: float, proud: float) -> Shape:
    """A pointed window that stands on the origin, `proud` in front of it."""
    outline = [(width / 2, 0), (width / 2, height - width * 0.7), (0, height), (0, 0)]
    return patches([(paint, [(x, y, proud) for x, y in outline])]).paired()


def patches(quads: Sequence[tuple[Paint, Sequence[Vector]]]) -> Shape:
    """Each has four corners, anticlockwise from the side that shows."""
    by_paint: dict[Paint, list[Sequence[Vector]]] = {}
    for paint, (a, b, c, d) in quads:
        by_paint.setdefault(paint, []).extend([(a, b, c), (a, c, d)])
    return Shape(tuple((paint, np.array(faces, dtype=float)) for paint, faces in by_paint.items()))


def facade(wall: Paint, panel: Paint, width: float, low: float, high: float, dice: np.random.Generator) -> Shape:
    """Faces +Z, with a `panel` under each window."""
    bays, storeys = max(1, round(width / 5.6)), max(1, round((high - low) / STOREY))
    pitch, rise = width / bays, (high - low) / storeys
    centres = [(bay + 0.5) * pitch - width / 2 for bay in range(bays)]
    edges = [-width / 2, *(x + side for x in centres for side in (-1.0, 1.0)), width / 2]
    areas = [(wall, left, right, low, high) for left, right in zip(edges[::2], edges[1::2], strict=True)]
    for x in centres:
        for floor in (low + rise * storey for storey in range(storeys)):
            glass = LAMPLIGHT if dice.random() < 0.55 else PANE
            areas.append((panel, x - 1.0, x + 1.0, floor, floor + 0.48 * rise))
            areas.append((glass, x - 1.0, x + 1.0, floor + 0.48 * rise, floor + rise))
    return patches([(paint, [(a, c, 0), (b, c, 0), (b, d, 0), (a, d, 0)]) for paint, a, b, c, d in areas])


def storeys(wall: Paint, width: float, height: float, depth: float, seed: int) -> Shape:
    """A solid box with windows all round, and a cornice."""
    dice = np.random.default_rng(seed)
    sides = join(
        facade(wall, wall, across, 0, height - 1, dice).at(z=out / 2).turned(y=90 * n)
        for n, (across, out) in enumerate([(width, depth), (depth, width)] * 2)
    )
    return sides + box(TRIM, width + 0.8, 1, depth + 0.8).at(y=height - 1) + unseen(box(wall, width, height, depth))


def roof(tiles: Paint, gable: Paint, width: float, rise: float, depth: float) -> Shape:
    """In courses, with its ridge along Z."""
    half, end = width / 2 + 0.4, depth / 2 + 0.4
    shares = [n / 4 + part for n in range(4) for part in (0, 0.025)]
    profile = [(half * (1 - share), rise * share + 0.3) for share in [*shares, 1]]
    slope = patches(
        [
            (tiles if n % 2 else PANE, [(x, y, end), (x, y, -end), (u, v, -end), (u, v, end)])
            for n, ((x, y), (u, v)) in enumerate(pairwise(profile))
        ]
    )
    verge = patches([(TRIM, [(half, -0.9, end), (half, 0.3, end), (0, rise + 0.3, end), (0, rise - 0.9, end)])])
    attic = slab(gable, symmetric([(half, 0), (0, rise + 0.2)]), depth).at(z=-depth / 2)
    ends = attic.parts[0][1][:2]
    return (slope + verge.front_and_back()).paired() + Shape(((gable, ends),)) + unseen(attic)


def hooped(paints: Sequence[Paint], profile: Outline, sides: int = 10) -> Shape:
    """A solid of revolution whose rings take the paints in turn."""
    rings = (lathe(paints[n % len(paints)], pair, sides) for n, pair in enumerate(pairwise(profile)))
    whole = lathe(paints[0], profile, sides)
    ends = facing(whole, (0, 1, 0), 0.999) + facing(whole, (0, -1, 0), 0.999)
    return without_lids(join(rings)) + ends + unseen(whole)


def spire(paint: Paint, radius: float, height: float, sides: int = 8) -> Shape:
    steps = [(1, 0), (0.7, 0.18), (0.42, 0.48), (0, 1)]
    finial = lathe(GILT, [(0, -0.8), (0.5, 0), (0, 1.2)], 4).at(y=height)
    return firm(lathe(paint, [(radius * out, height * up) for out, up in steps], sides)) + finial


def dome(paint: Paint, radius: float, sides: int = 12) -> Shape:
    curve = arc(radius, 0, 90, 6)
    rib = patches(
        [
            (
                TRIM,
                [
                    (0.3, y * 1.03, z * 1.03),
                    (0.3, v * 1.03, w * 1.03),
                    (-0.3, v * 1.03, w * 1.03),
                    (-0.3, y * 1.03, z * 1.03),
                ],
            )
            for (z, y), (w, v) in pairwise(curve)
        ]
    )
    return firm(lathe(paint, curve, sides)) + rib.turned(y=180 / sides).round_y(sides)


def archway(span: float, spring: float, top: float, depth: float, pier: float) -> Shape:
    """Flown through along Z. The curve is half a circle from the height `spring`, and the piers go below the water."""
    half, ends = span / 2, (depth / 2, -depth / 2)
    curve = [(x, y + spring) for x, y in arc(half, 0, 180, 10)]
    rim = [(x, y + spring) for x, y in arc(half + 1.8, 0, 180, 10)]
    shape = Shape()
    for n, (((x, y), (u, v)), (outer, beyond)) in enumerate(zip(pairwise(curve), pairwise(rim), strict=True)):
        shape += unseen(loft(OBSTACLE, [[(x, y, z), (x, top, z), (u, top, z), (u, v, z)] for z in ends]))
        spandrel = [(x, y + 1), (x, top), (u, top), (u, v + 1)]
        shape += patches([(SANDSTONE, [(*corner, depth / 2) for corner in spandrel])]).front_and_back()
        wedge = [(x * 0.98, y - 0.1), outer, beyond, (u * 0.98, v - 0.1)]
        shape += slab(TRIM if n % 2 else SANDSTONE, wedge, depth + 0.9).at(z=-depth / 2 - 0.45)
    leg = firm(box(SANDSTONE, pier, top + 4, depth).at(y=-4))
    leg += without_lids(join(box(TRIM, pier + 0.5, 0.7, depth + 0.5).at(y=y) for y in np.arange(spring - 0.8, 0, -6)))
    return shape + leg.at(half + pier / 2).paired() + firm(box(TRIM, span + 2 * pier, 0.8, depth + 0.8).at(y=top))
