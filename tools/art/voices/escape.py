"""What the heirloom says from under the thief's arm. She has never been out of doors."""

LINES = {
    "escape_alarm": ["Ah. That is the alarm. I designed it myself.", "The window, Magpie. I have always wanted to."],
    "escape_window": ["The window, please. Those guards are real ones."],
    "escape_outside": ["So this is outside. It is larger than I was told.", "There is a boat at the water gate. Run."],
    "escape_gates": ["They will drop the gates. They always stick halfway.", "I never did report it."],
    "escape_turrets": ["I should mention that I have no head for heights.", "I have, of course, nothing else."],
    "escape_cranes": ["He has been meaning to finish this wing for forty years."],
    "escape_belfry": ["Higher? Yes. Do. I want to see all of it."],
    "escape_roof": ["Oh, that is very steep. Faster, please."],
    "escape_spires": ["Is this flying? Don't tell me if it is only falling."],
    "escape_water": ["There is the boat. Do try to land in it."],
    "escape_free": ["Good morning, Magpie.", "I have wanted to say that for two hundred years."],
}
