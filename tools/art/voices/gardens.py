"""What the client says in the rope gardens."""

LINES = {
    "gardens_arrival": [
        "The king keeps it summer in here, and always noon.",
        "Your piece is in the temple, at the very top.",
        "There used to be bridges.",
    ],
    "gardens_first_swing": ["Those ropes were put up for the beans.", "They should hold a thief."],
    "gardens_tube": [
        "Ah, you have found one of the speaking tubes.",
        "The queen laid it here, so that her gardener could hear the birds.",
        "They were best just before sunrise. So I am told.",
    ],
    "gardens_gardener": ["She never did finish it.", "It would have had very good knees."],
    "gardens_works": [
        "These cranes once watered the whole garden.",
        "A very clever design, if I may say so.",
    ],
    "gardens_seal": ["There it is. Now, you could climb all the way down.", "The queen never did."],
    "gardens_home": ["She used to shout, at the end.", "It frightened the ducks."],
}
