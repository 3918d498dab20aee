"""The scripts that make the models, textures, sounds and voices."""
