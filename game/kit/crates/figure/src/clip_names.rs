//! Finding the clip for a state, by the names that Mixamo, KayKit, Quaternius, Kenney and others give them.

/// One of her states, and what its clip may be called.
pub struct Convention {
    pub state: &'static str,
    /// The likeliest first. The state's own name comes before these.
    pub names: &'static [&'static str],
    pub plays_once: bool,
    /// The state whose clip is played if it has none.
    pub falls_back_to: &'static str,
}

const fn looping(state: &'static str, names: &'static [&'static str], falls_back_to: &'static str) -> Convention {
    Convention { state, names, plays_once: false, falls_back_to }
}

const fn once(state: &'static str, names: &'static [&'static str], falls_back_to: &'static str) -> Convention {
    Convention { state, names, plays_once: true, falls_back_to }
}

pub const CONVENTIONS: [Convention; 24] = [
    looping("idle", &["stand"], "idle"),
    looping("walk", &[], "run"),
    looping("run", &["jog", "sprint"], "walk"),
    once("jump", &["jump up", "jump start"], "fall"),
    looping("fall", &["fall idle", "jump idle", "jump loop", "air", "in air"], "jump"),
    once("wall_kick", &["wall jump"], "jump"),
    looping("plunge", &["dive", "ground pound"], "fall"),
    once("plunge_jump", &["flip", "double jump"], "jump"),
    looping("ledge_grab", &["hang", "hang idle", "ledge hang", "ledge idle"], "fall"),
    looping("shimmy", &["ledge shimmy"], "ledge_grab"),
    once("ledge_climb", &["climb up", "climb ledge"], "jump"),
    looping("swing", &["rope swing"], "ledge_grab"),
    looping("rope_climb", &["climb", "climb ladder"], "swing"),
    looping("dash_bubble", &[], "fall"),
    looping("dash", &["fly"], "fall"),
    looping("crouch", &["crouch idle"], "idle"),
    looping("crawl", &["crouch walk", "sneak"], "crouch"),
    looping("slide", &["run slide", "slide loop"], "crouch"),
    once("long_jump", &["jump long", "leap"], "jump"),
    once("skid_flip", &["backflip", "back flip", "side flip"], "plunge_jump"),
    once("air_jump", &["double jump"], "jump"),
    looping("wall_slide", &[], "fall"),
    once("caught", &["hit", "hit react", "hit reaction", "receive hit"], "idle"),
    looping("cheer", &["victory", "emote yes"], "idle"),
];

/// These first states take a clip with more words in its name, such as `Breathing Idle`, if there is no plainer one.
const BASIC_STATES: usize = 5;
/// But none with one of these.
const SPOILERS: [&str; 22] = [
    "attack",
    "back",
    "backward",
    "backwards",
    "crouch",
    "death",
    "end",
    "fall",
    "hang",
    "hit",
    "jump",
    "land",
    "left",
    "lie",
    "right",
    "shoot",
    "sit",
    "stop",
    "strafe",
    "swim",
    "turn",
    "wall",
];
/// They say nothing about what a clip shows.
const FILLERS: [&str; 9] = ["anim", "animation", "armature", "character", "cycle", "forward", "fwd", "inplace", "rig"];

/// `Armature|Running_A` and `runningLoop` give `run`, and `run` and `loop`.
fn words_of(name: &str) -> Vec<String> {
    let (mut words, mut before) = (vec![String::new()], ' ');
    for letter in
        name.rsplit('|').find(|part| !part.contains("mixamo") && !part.starts_with("Base")).unwrap_or(name).chars()
    {
        if !letter.is_alphabetic() || letter.is_uppercase() && before.is_lowercase() {
            words.push(String::new());
        }
        words
            .last_mut()
            .into_iter()
            .filter(|_| letter.is_alphabetic())
            .for_each(|word| word.extend(letter.to_lowercase()));
        before = letter;
    }
    words.into_iter().filter(|word| word.chars().count() > 1 && !FILLERS.contains(&word.as_str())).map(stem).collect()
}

fn stem(word: String) -> String {
    match word.as_str() {
        "running" => "run",
        "jogging" => "jog",
        "swimming" => "swim",
        "sitting" => "sit",
        "lying" => "lie",
        "diving" => "dive",
        "gliding" => "glide",
        "sliding" => "slide",
        "swing" => "swing",
        other => other.strip_suffix("ing").unwrap_or(other),
    }
    .to_owned()
}

/// The index of the clip that suits a state best, which may be that of a game's own move.
pub fn find(state: &str, clips: &[&str]) -> Option<usize> {
    let known = CONVENTIONS.iter().position(|it| it.state == state);
    let (is_basic, convention) =
        (known.is_some_and(|index| index < BASIC_STATES), known.map(|index| &CONVENTIONS[index]));
    let names = [state].into_iter().chain(convention.iter().flat_map(|it| it.names.iter().copied()));
    let wanted = Vec::from_iter(names.map(words_of).filter(|words| !words.is_empty()));
    let rank = |(index, name): (usize, &&str)| {
        let words = words_of(name);
        let ranks = wanted.iter().enumerate().filter(|(_, all)| all.iter().all(|it| words.contains(it))).filter_map(
            |(order, all)| {
                let is_harmless = |word: &&String| *word == "loop" && convention.is_none_or(|it| !it.plays_once);
                let extra = Vec::from_iter(words.iter().filter(|word| !all.contains(word) && !is_harmless(word)));
                let is_fit =
                    extra.is_empty() || is_basic && extra.iter().all(|word| !SPOILERS.contains(&word.as_str()));
                is_fit.then_some((extra.len(), order, name.len(), index))
            },
        );
        ranks.min()
    };
    let best = clips.iter().enumerate().filter_map(rank).min().map(|(.., index)| index);
    clips.iter().position(|name| *name == state).or(best)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(clips: &str) -> [&str; 6] {
        let clips = Vec::from_iter(clips.split(", "));
        ["idle", "walk", "run", "jump", "fall", "swing"]
            .map(|state| find(state, &clips).map_or("", |index| clips[index]))
    }

    #[test]
    fn the_plainest_name_wins_however_it_is_written() {
        assert_eq!(
            found(
                "2H_Melee_Idle, Lie_Idle, Idle, Jump_Full_Long, Jump_Idle, Jump_Land, Jump_Start, Running_Strafe_Left, Running_B, Running_A, Walking_Backwards, Walking_A"
            ),
            ["Idle", "Walking_A", "Running_B", "Jump_Start", "Jump_Idle", ""]
        );
        assert_eq!(
            found("Breathing Idle, Falling Idle, Fast Run, Jumping Up, Sword Swing, Walking"),
            ["Breathing Idle", "Walking", "Fast Run", "Jumping Up", "Falling Idle", ""]
        );
        assert_eq!(
            found(
                "Crouch_Idle_Loop, Idle_Loop, Jog_Fwd_Loop, Jump_Loop, Jump_Start, Sprint_Loop, Walk_Formal_Loop, Walk_Loop"
            ),
            ["Idle_Loop", "Walk_Loop", "Jog_Fwd_Loop", "Jump_Start", "Jump_Loop", ""]
        );
        assert_eq!(
            found("Rig|Rig|IDLE.001, Armature|runCycle"),
            ["Rig|Rig|IDLE.001", "", "Armature|runCycle", "", "", ""]
        );
    }

    #[test]
    fn a_clip_that_shows_something_else_is_not_taken() {
        assert_eq!(found("Lie_Idle, Jump_Land, Run_Back, mixamo.com, 走る"), [""; 6]);
    }

    #[test]
    fn a_games_own_move_finds_a_clip_of_its_name() {
        assert_eq!(find("double_jump", &["Jump", "DoubleJump_01"]), Some(1));
        assert_eq!(find("glide", &["Glide_Attack", "Gliding"]), Some(1));
    }
}
