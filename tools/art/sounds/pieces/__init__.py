"""The music of the wings and the escape. Each file has a score, its arrangement and a layer to go over that."""
