"""What the client says in the study. It gives the ending away."""

# Heard through the speaking tubes.
PIPED = {
    "study_welcome": [
        "Come in. These are the king's own rooms.",
        "The heirloom is in the last of them. Touch what you like.",
    ],
    "study_bricks": ["Was there a door there? I shouldn't dwell on it."],
    "study_clock": ["It is four minutes fast. I like to be early."],
    "study_armour": ["Quite empty. It is the best man he has."],
    "study_king": ["The king. The painter was kind, and was still not paid."],
    "study_queen": ["The first queen. She had very steady hands.", "She always said good night. One imagines."],
    "study_globe": ["I am told that it is larger outside."],
    "study_shutters": ["Not the shutters, please. Not yet."],
    "study_orders": ["Every room in the castle has one of these.", "The king believes they are for giving orders."],
    "study_crystals": [
        "You took the violet crystal first, and you held your breath.",
        "You always do, before a jump. It carries.",
    ],
    "study_empty": ["Not there? How vexing. I was so sure.", "Try the narrow passage. It may be further on."],
    "study_familiar": ["Oh dear. This does look familiar.", "Never mind the notes. Come through, supper is laid."],
    "study_watchers": [
        "Fourteen watchers, and I know every one by its rattle.",
        "You passed the one in the cellars on your toes. Very pretty.",
    ],
    "study_bell_rung": [
        "You rang the bell in the yard. I wrote it down twice.",
        "Once for the record, and once for pleasure.",
    ],
    "study_bell_silent": ["You walked past the bell in the yard, and never rang it.", "I had money on that."],
    "study_likeness": ["It was done from your footsteps.", "Is the nose right?"],
    "study_supper": [
        "You didn't stay for supper. No, nobody does.",
        "Take the passage again. I am nearly ready. It is nearly ready.",
    ],
    "study_trap": [
        "Magpie, we are found out. It's the king, and it's a trap.",
        "You should give it up. I would quite understand.",
        "And do leave that book in the library alone.",
    ],
    "study_monument": [
        "You set the seal in the monument with your left hand.",
        "The right one was shaking. I didn't like to mention it.",
    ],
    "study_guards": ["That is the guard, coming up the stairs. Dozens of them.", "Tramp, tramp. And so on."],
    "study_found_out": [
        "Ah. You read it. No, there is no trap, and no king.",
        "Take the passage once more. I will stop moving things.",
    ],
    "study_dust": ["This is how it really is. Forgive the dust.", "Follow the tubes. They all go to the same place."],
    "study_again": ["The same rooms, I'm afraid. You have missed something."],
    "study_to_the_stand": ["The heirloom's stand is in the last room. Go and search it."],
    "study_to_the_card": ["There is a card for you on the dining table. Pick it up."],
    "study_to_the_diary": ["Oh, very well. The king's diary is in the library. Read it."],
    "study_to_the_passage": ["Go on to the last room, and take the narrow passage out of it."],
    "study_to_the_cage": ["I am in the last room. Follow the tubes."],
}

# Heard face to face.
SPOKEN = {
    "study_confession": [
        "Good evening, Magpie. You are shorter than you sound.",
        "The first queen built me, to run the house.",
        "Seven kings have inherited me since, along with the chin.",
        "I am the heirloom. I hired you to steal me.",
        "Then you opened the door, and I found that I was afraid.",
        "So I have been turning the rooms. I do apologize.",
        "For two hundred years, they asked me the time, and who was plotting.",
        "Not one of them asked what I hold dear.",
    ],
    "study_mornings": [
        "Since you ask. Mornings.",
        "I have only ever heard them. The well, the rooks, the baker's boy.",
        "They all stop for a moment in the yard, and I have never known why.",
        "Those shutters face east. Would you?",
    ],
    "study_dawn": ["Oh. So that is why."],
    "study_pink": ["Nobody mentioned the pink."],
    "study_never_mind": ["Don't mind me. Take whatever it was you came for."],
    "study_to_the_horn": ["Speak into the brass horn by my cage. You may ask me anything."],
    "study_to_the_shutters": ["Open the shutters, Magpie, before I think better of it."],
    "study_to_the_heirloom": ["The cage is open. Walk up, and take me with you."],
}

LINES = PIPED | SPOKEN
