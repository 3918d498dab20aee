"""The Magpie: her skeleton, her skinned figure and her clips. Her left is +X."""
