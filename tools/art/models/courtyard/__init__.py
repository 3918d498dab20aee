"""The ways from the courtyard to the wings, and what each wing brings to it."""

from collections.abc import Callable

from ..shapes import Shape
from . import passages

MAKERS: list[Callable[[], Shape]] = [
    *(passages.passage_house, passages.study_portal),
]
