"""Writes every model to data/models."""

from pathlib import Path

from . import courtyard, escape, gardens, keep, lofts, pasture, props, skyway
from .glb import rigid_model
from .thief import export as thief

FOLDER = Path(__file__).resolve().parents[3] / "data/models"


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, meshes in (props.models() | gardens.models()).items():
        rigid_model(meshes).save(FOLDER / f"{name}.glb")
    thief.model().save(FOLDER / "thief.glb")
    for level in (courtyard, escape, keep, lofts, pasture, skyway):
        for name, model in level.models().items():
            model.save(FOLDER / f"{name}.glb")


if __name__ == "__main__":
    main()
