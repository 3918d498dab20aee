"""All that the client says, as captions. She is dry, amused and unhurried, and knows the castle a little too well."""

from . import escape, gardens, keep, pasture, skyway, study

LONGEST_CAPTION = 70

LINES = {
    "opening_1": ["Good evening, Magpie.", "The king has an heirloom. I want it tonight."],
    "opening_2": ["He keeps it behind that door.", "It opens for nothing but his seal."],
    "opening_3": ["The seal goes here, and it's not all there.", "But then, neither is the king."],
    "opening_4": ["The Keep is where he hid the first piece.", "Do wipe your feet."],
    "no_piece": ["Yes, it's a very fine hole.", "Come back when you have something to put in it."],
    "watchers": ["Mind the watchers. I used to polish that one.", "Stay out of their light, and land softly."],
    "returned": ["Back already? I haven't finished my supper.", "Bring it to the monument, if you please."],
    "piece_set": ["A perfect fit.", "I have missed that sound."],
    "yard_gardens_open": ["There goes the garden gate. He hid a piece in there."],
    "yard_gardens_back": ["You have leaves in your feathers. Was it very green?", "Tell me later. The monument first."],
    "yard_gardens_set": ["That will be the roses.", "I have only ever heard the bees."],
    "yard_pasture_open": ["And another is out with the sheep.", "Fetch them in any order you like."],
    "yard_pasture_back": [
        "I heard the flock come home. I always count them.",
        "Now the monument, and do wipe your feet.",
    ],
    "yard_pasture_set": ["The sunflowers think it's morning.", "Let them. It can't be long now."],
    "yard_skyway_open": ["One is down in the city. You will have to fly."],
    "yard_skyway_back": ["You smell of smoke. How far could you see?", "No, save it. The monument first."],
    "yard_skyway_set": ["Up go the balloons.", "I am told they see the sun before anyone."],
    "vault_opened": ["All these years, and he has never oiled the hinges.", "Well, in you go."],
    "heirloom": ["Oh yes, the heirloom.", "Do leave the door open."],
    "bell": ["The quietest thief in the kingdom, they told me.", "Do ring it again. Someone may have missed it."],
}
LINES |= escape.LINES | gardens.LINES | keep.LINES | pasture.LINES | skyway.LINES | study.LINES
