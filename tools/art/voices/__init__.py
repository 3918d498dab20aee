"""Voices the client's lines. See docs/sounds.md."""
