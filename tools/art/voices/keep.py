"""What the client says in the Keep: a line for each crystal, and for most places."""

LINES = {
    "keep_entered": [
        "The Keep is as cold as ever, I expect.",
        "The king has left his crystals lying about. Help yourself.",
    ],
    "keep_quay": ["The guards never look up, and they never look down.", "I have had years to notice."],
    "keep_cellars": ["He lays down wine for a special occasion.", "He has yet to think of one."],
    "keep_ledge_grab": ["The violet one. It teaches you to hold on.", "The king had no need of lessons."],
    "keep_hall": ["Forty places at table, and he dines alone.", "Go under it. The floor has just been waxed."],
    "keep_ward": ["He had the hedges grown just so high.", "High enough that I could not see over."],
    "keep_plunge": [
        "The amber one. The harder you fall, the higher you rise.",
        "Try it on the organ bellows. I always wanted to.",
    ],
    "keep_library": ["Nine thousand books, and I have had them all read to me.", "He bought them by the yard."],
    "keep_wall_kick": ["The green one. A wall is only a floor with opinions.", "Go on. Disagree with it."],
    "keep_roofs": ["Is that the wind I hear? Stand in it a moment, for me.", "There. Now get on."],
    "keep_clock": ["That clock has said ten to eleven for years.", "He likes to think the night is young."],
    "keep_dash_bubble": ["The blue one. That is as near as you will come to flying.", "I am not at all jealous."],
    "keep_spire": ["He put it at the very top, of course.", "He thinks that nobody would come so far."],
    "keep_seal": [
        "That's the piece. It's heavier than it looks, as I recall.",
        "Now look behind it. That way out is not on the plans.",
    ],
}
