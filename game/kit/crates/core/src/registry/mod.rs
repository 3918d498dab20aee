//! What a game is made of: its scripts and their roles, its systems, its buttons and its playtest words.

mod playtest_words;
mod roles;
mod scripts;

pub use roles::{Lent, Role};
pub use scripts::{Placed, ScriptEntry, Unsaved};

use crate::{Action, Bindings, Device, Frame, MoveInfo, Name, Phase, Tick, tuning::prelude::*};
use fyrox::gui::inspector::editors::{PropertyEditorDefinitionContainer, collection::CollectionItem};
use fyrox::{core::Uuid, fxhash::FxHashMap};
use playtest_words::PlaytestWords;
use scripts::ScriptKind;
use std::fmt;

/// A part of a game, for `Kit::with`. Any `fn(&mut Registry)` is one.
pub trait Feature {
    /// Says what the part consists of.
    fn register(&self, registry: &mut Registry);
}

impl<F: Fn(&mut Registry)> Feature for F {
    fn register(&self, registry: &mut Registry) {
        self(registry);
    }
}

type System = fn(&mut Tick);
type Wear = fn(&mut Graph, Handle<Node>, Handle<Node>);
type AddPlayer = fn(&mut Graph) -> Handle<Node>;

/// All that the kit knows of a game. The default has no features.
#[derive(Clone, Default)]
pub struct Registry {
    /// Whether the fixed scenery of a level is merged as that is loaded for play.
    pub merges_scenery: bool,
    scripts: Vec<ScriptKind>,
    script_indices: FxHashMap<Uuid, usize>,
    pub(crate) systems: Vec<(Phase, System)>,
    pub(crate) draw_systems: Vec<fn(&mut Frame)>,
    editors: Vec<fn(&PropertyEditorDefinitionContainer)>,
    blank_items: Vec<fn() -> Box<dyn Reflect>>,
    bindings: Bindings,
    spare_actions: Vec<Action>,
    moves: Vec<MoveInfo>,
    add_player: Option<AddPlayer>,
    wear: Option<Wear>,
    words: PlaytestWords,
    faults: Vec<String>,
}

impl fmt::Debug for Registry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.scripts.iter().map(|kind| kind.name)).finish()
    }
}

impl Registry {
    /// Has the kit call a function once in this phase of every tick of every scene. A phase's systems run in the order
    /// in which they are registered, and before its behaviours.
    pub fn system(&mut self, phase: Phase, system: fn(&mut Tick)) {
        self.systems.push((phase, system));
    }

    /// Has the kit call a function before each frame, for what is shown and never changes a tick.
    pub fn draw_system(&mut self, system: fn(&mut Frame)) {
        self.draw_systems.push(system);
    }

    /// Adds editors for the Inspector, which a script needs for each struct or enum of its own.
    pub fn editors(&mut self, register: fn(&PropertyEditorDefinitionContainer)) {
        self.editors.push(register);
    }

    /// Lets the Inspector and `editor apply` edit a `Vec` of a struct of your own.
    pub fn list_of<T: CollectionItem>(&mut self) {
        self.list_item::<T>();
        self.editors(|editors| {
            editors.register_inheritable_inspectable::<T>();
            editors.register_inheritable_vec_collection::<T>();
        });
    }

    /// The same, for a list that you give [`Registry::editors`] of its own.
    pub fn list_item<T: Reflect + Default>(&mut self) {
        self.blank_items.push(|| Box::<T>::default());
    }

    /// One of each such struct, which reflection cannot make.
    pub fn blank_items(&self) -> impl Iterator<Item = Box<dyn Reflect>> {
        self.blank_items.iter().map(|blank| blank())
    }

    /// Adds a button, with its default key and gamepad button as a player reads them, such as `"G"` and `"RB"`.
    pub fn action(&mut self, action: Action, key: &str, button: &str) {
        let defaults = [(Device::Keyboard, key), (Device::Gamepad, button)];
        defaults.iter().for_each(|(device, name)| self.bindings.vacate(*device, name, &self.spare_actions));
        let added = check_word(action.name()).and_then(|()| self.bindings.add(action, defaults));
        self.faults.extend(added.err().map(|why| format!("the action `{}`: {why}", action.name())));
    }

    /// The same for one that gives up its key or its button to a later action, and takes a free one.
    pub fn spare_action(&mut self, action: Action, key: &str, button: &str) {
        self.action(action, key, button);
        self.spare_actions.push(action);
    }

    /// Makes a move known to cards and playtests. Registering a script as a `dyn Move` does this.
    pub fn move_info(&mut self, info: MoveInfo) {
        let is_taken = self.moves.iter().any(|other| Name::new(other.name) == Name::new(info.name));
        self.faults.extend(word_fault("move", info.name, is_taken));
        self.moves.push(info);
    }

    /// Who is put into a level that has no player, if the game has no `data/prefabs/thief.rgs`. The function returns
    /// the node that holds her and her camera.
    pub fn default_player(&mut self, add: fn(&mut Graph) -> Handle<Node>) {
        self.add_player = Some(add);
    }

    /// Adds that player.
    pub fn add_default_player(&self, graph: &mut Graph) -> Option<Handle<Node>> {
        self.add_player.map(|add| add(graph))
    }

    /// How a character is given another model, for `--character`. The function gets the graph, the character's figure
    /// and the model.
    pub fn wearing(&mut self, wear: fn(&mut Graph, Handle<Node>, Handle<Node>)) {
        self.wear = Some(wear);
    }

    /// Does that.
    pub fn wear(&self, graph: &mut Graph, figure: Handle<Node>, model: Handle<Node>) {
        self.wear.into_iter().for_each(|wear| wear(graph, figure, model));
    }

    /// Every control, with its defaults.
    pub fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    /// Every move.
    pub fn moves(&self) -> &[MoveInfo] {
        &self.moves
    }

    /// What has been registered wrongly, if anything.
    pub fn check(&self) -> Result<(), String> {
        if self.faults.is_empty() { Ok(()) } else { Err(self.faults.join("; ")) }
    }

    /// Gives an Inspector all the editors.
    pub fn add_editors(&self, editors: &PropertyEditorDefinitionContainer) {
        self.editors.iter().for_each(|register| register(editors));
    }
}

fn word_fault(kind: &str, word: &str, is_taken: bool) -> Option<String> {
    let why = check_word(word).err().or(is_taken.then(|| "that name is taken".to_owned()))?;
    Some(format!("the {kind} `{word}`: {why}"))
}

/// Playtests and settings are read in any letter case, and so only a word in lower case can be found in them.
fn check_word(word: &str) -> Result<(), String> {
    let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_';
    match !word.is_empty() && word.chars().all(is_plain) {
        true => Ok(()),
        false => Err("a name is made of small letters, digits and `_`".to_owned()),
    }
}
