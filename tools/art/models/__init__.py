"""The game's models. `python -m tools.art.models` writes them to data/models. Needs numpy."""
