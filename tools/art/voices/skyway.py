"""What the client says over the city. She knows every address in it, and has been to none."""

LINES = {
    "skyway_arrival": [
        "The royal courier has gone to supper, and left his machine.",
        "Deliver three parcels for him, and the seal is yours.",
    ],
    "skyway_flying": [
        "It can hover like a bee, or go like an arrow.",
        "Be the bee for the parcels, and the arrow in between.",
    ],
    "skyway_drones": [
        "Delivered. And that buzzing will be the king's hornets.",
        "They know you are not the courier. You were on time.",
    ],
    "skyway_strike": [
        "Oh dear. There will be a letter about that.",
        "Three complaints, and they take the machine away.",
    ],
    "skyway_seal": [
        "That makes three. The seal is waiting on the terrace.",
        "I have sent a thousand parcels, and never been anywhere.",
        "I have often thought that I would travel well in a box.",
    ],
}
