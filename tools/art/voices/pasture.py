"""What the client says in the pasture. She knows every sound of a morning, and nothing of how one looks."""

LINES = {
    "pasture_arrival": [
        "Is that the lark? Then the sun must be coming up.",
        "They tell me it is gold. Do say if they exaggerate.",
    ],
    "pasture_task": [
        "The shepherd has overslept, and you have his hat.",
        "Bring the king's flock to the fold, and the seal is yours.",
    ],
    "pasture_dog": [
        "The dog knows the work. He only wants to be asked.",
        "Send him round behind them, and they will walk away from him.",
    ],
    "pasture_fence": ["One gap, and thirty opinions.", "Bring them close, and let the first one think of it."],
    "pasture_wood": ["That will be the wood. I know it by the birds.", "Go slowly, and count them on the other side."],
    "pasture_bridge": [
        "Sheep do not swim, so it will have to be the bridge.",
        "The third plank creaks. It always has.",
    ],
    "pasture_stray": ["One of them has gone off alone.", "I do sympathize. Fetch her anyway."],
    "pasture_penned": [
        "All in, and all safe behind a wall. How nice for them.",
        "Take the seal. And look at the sky once more, for me.",
    ],
}
