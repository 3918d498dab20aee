"""Synthesizes every sound of the game. See docs/sounds.md."""
