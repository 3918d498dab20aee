//! What a game is made of: its scripts, the roles that they play, its buttons and its playtest words.

mod roles;

pub use roles::Role;
pub(crate) use roles::{Lent, Spare};

use crate::{
    Action, Behaviour, Bindings, Device, Move, MoveInfo, Observation, Phase, features,
    name::Name,
    spelling::{find_named, suggestion},
    tuning::{kind_of, prelude::*},
};
use fyrox::{
    core::Uuid,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::{
        Script,
        constructor::{ScriptConstructor, ScriptConstructorContainer},
    },
};
use std::{any::Any, fmt, marker::PhantomData, rc::Rc};

/// A part of a game, for [`Kit::with`](crate::Kit::with). Any `fn(&mut Registry)` is one.
pub trait Feature {
    /// Says what the part consists of.
    fn register(&self, registry: &mut Registry);
}

impl<F: Fn(&mut Registry)> Feature for F {
    fn register(&self, registry: &mut Registry) {
        self(registry);
    }
}

#[derive(Clone)]
struct ScriptKind {
    id: Uuid,
    name: &'static str,
    source_path: &'static str,
    new: fn() -> Script,
    attach: fn(&mut Node),
    keeps_state: bool,
}

/// A word for playtests, and how to work it out.
pub(crate) type Reading<T> = (&'static str, fn(&Observation) -> T);

/// All that the kit knows of a game. The default holds the kit's own features.
#[derive(Clone)]
pub struct Registry {
    scripts: Vec<ScriptKind>,
    /// Each script's id, with a cast to one of its roles.
    roles: Vec<(Uuid, Rc<dyn Any>)>,
    phases: Vec<(Uuid, Phase)>,
    editors: Vec<fn(&PropertyEditorDefinitionContainer)>,
    pub(crate) bindings: Bindings,
    pub(crate) event_words: Vec<&'static str>,
    pub(crate) measures: Vec<Reading<f32>>,
    pub(crate) conditions: Vec<Reading<bool>>,
    faults: Vec<String>,
}

impl Default for Registry {
    fn default() -> Self {
        let mut registry = Self::basic();
        features::herding(&mut registry);
        features::flight(&mut registry);
        registry
    }
}

impl fmt::Debug for Registry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.scripts.iter().map(|kind| kind.name)).finish()
    }
}

impl Registry {
    pub(crate) fn basic() -> Self {
        let (scripts, roles, phases, editors, event_words, measures, conditions, faults) = Default::default();
        let bindings = Bindings::basic();
        let mut registry =
            Self { scripts, roles, phases, editors, bindings, event_words, measures, conditions, faults };
        features::basics(&mut registry);
        registry
    }

    /// Registers a script with the engine, under the name that the editor lists.
    pub fn script<S: ScriptTrait + TypeUuidProvider + Default>(&mut self, name: &'static str) -> ScriptEntry<'_, S> {
        let (id, source_path) = (S::type_uuid(), S::source_path());
        let (new, attach) = (|| Script::new(S::default()), |node: &mut Node| node.add_script(S::default()));
        match self.scripts.iter().find(|other| other.id == id) {
            Some(other) => self.faults.push(format!("the script {name} has the same UUID as {}", other.name)),
            None => self.scripts.push(ScriptKind { id, name, source_path, new, attach, keeps_state: true }),
        }
        ScriptEntry { registry: self, script: PhantomData }
    }

    /// Adds editors for the Inspector, which a script needs for each struct or enum of its own.
    pub fn editors(&mut self, register: fn(&PropertyEditorDefinitionContainer)) {
        self.editors.push(register);
    }

    /// Adds a button, with its default key and gamepad button as a player reads them, such as `"G"` and `"RB"`.
    pub fn action(&mut self, action: Action, key: &str, button: &str) {
        let added = check_word(action.name())
            .and_then(|()| self.bindings.add(action, [(Device::Keyboard, key), (Device::Gamepad, button)]));
        self.faults.extend(added.err().map(|why| format!("the action `{}`: {why}", action.name())));
    }

    /// Lets playtests wait for and expect events that are displayed as this word.
    pub fn event_word(&mut self, word: &'static str) {
        self.faults.extend(word_fault("event", word, false));
        self.event_words.push(word);
    }

    /// Adds a number to traces, which `[[expect]]` can bound by this name.
    pub fn measure(&mut self, name: &'static str, measure: fn(&Observation) -> f32) {
        let is_taken = crate::playtest::is_expectation_key(name) || self.measures.iter().any(|it| it.0 == name);
        self.faults.extend(word_fault("measure", name, is_taken));
        self.measures.push((name, measure));
    }

    /// Adds something that a playtest's step can wait for, with `until`.
    pub fn condition(&mut self, name: &'static str, holds: fn(&Observation) -> bool) {
        self.faults.extend(word_fault("condition", name, self.conditions.iter().any(|it| it.0 == name)));
        self.conditions.push((name, holds));
    }

    /// What has been registered wrongly, if anything.
    pub(crate) fn check(&self) -> Result<(), String> {
        let mut names = Vec::from_iter(crate::Ability::ALL.iter().map(|it| Name::new(it.name())));
        let moves = self.moves().filter_map(|MoveInfo { name, .. }| {
            let is_taken = names.contains(&Name::new(name));
            names.push(Name::new(name));
            word_fault("move", name, is_taken)
        });
        let faults = Vec::from_iter(self.faults.iter().cloned().chain(moves));
        if faults.is_empty() { Ok(()) } else { Err(faults.join("; ")) }
    }

    /// Those that are scripts.
    pub(crate) fn moves(&self) -> impl Iterator<Item = MoveInfo> {
        let kinds = self.scripts.iter().filter(|kind| self.cast::<dyn Move>(kind.id).is_some());
        kinds.filter_map(|kind| Some(self.role_of::<dyn Move>(&mut (kind.new)())?.info()))
    }

    /// Adds a script with its default values, by the name of its type.
    pub(crate) fn attach(&self, kind: &str, node: &mut Node) -> Result<(), String> {
        let kinds = Vec::from_iter(self.scripts.iter().map(|it| kind_of(&(it.new)())));
        let unknown = || format!("no script `{kind}` is registered{}", suggestion(kind, &kinds));
        find_named(kind, &kinds).map(|index| (self.scripts[index].attach)(node)).ok_or_else(unknown)
    }

    pub(crate) fn knows(&self, script: &Script) -> bool {
        self.scripts.iter().any(|kind| kind.id == script.id())
    }

    pub(crate) fn keeps_state_of(&self, script: &Script) -> bool {
        self.scripts.iter().any(|kind| kind.id == script.id() && kind.keeps_state)
    }

    pub(crate) fn uses(&self, phase: Phase) -> bool {
        self.phases.iter().any(|(_, used)| *used == phase)
    }

    pub(crate) fn runs_in(&self, phase: Phase, script: &Script) -> bool {
        self.phases.contains(&(script.id(), phase))
    }

    /// The engine reloads only the scripts that bear the plugin's own `assembly_name`.
    pub(crate) fn add_constructors(
        &self,
        engine: &ScriptConstructorContainer,
        assembly_name: &'static str,
    ) -> Result<(), String> {
        self.scripts.iter().try_for_each(|&ScriptKind { id, name, source_path, new, .. }| {
            let (constructor, name) = (Box::new(new), name.to_owned());
            engine.add_custom(id, ScriptConstructor { constructor, name, source_path, assembly_name })
        })
    }

    pub(crate) fn add_editors(&self, editors: &PropertyEditorDefinitionContainer) {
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

/// A script that has just been registered.
pub struct ScriptEntry<'a, S> {
    registry: &'a mut Registry,
    script: PhantomData<S>,
}

impl<S: ScriptTrait + TypeUuidProvider> ScriptEntry<'_, S> {
    /// Has the kit use the script as a `dyn Move`, `dyn CameraStage`, `dyn CameraRig`, `dyn InputSource` or
    /// `dyn DeedScript`.
    pub fn role<R: Role<S> + ?Sized>(self) -> Self {
        let cast: roles::Cast<R> = |script| script.cast_mut::<S>().map(R::of);
        self.registry.roles.push((S::type_uuid(), Rc::new(cast)));
        self
    }

    /// Has the kit call it in this phase of every tick.
    pub fn behaviour(self, phase: Phase) -> Self
    where
        S: Behaviour,
    {
        self.registry.phases.push((S::type_uuid(), phase));
        self.role::<dyn Behaviour>()
    }

    /// It starts afresh when its scene is reloaded or a stretch is looped. A script that holds a resource needs this,
    /// since the engine cannot read one back there.
    pub fn stateless(self) -> Self {
        let kinds = self.registry.scripts.iter_mut();
        kinds.filter(|kind| kind.id == S::type_uuid()).for_each(|kind| kind.keeps_state = false);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_registered_wrongly_is_named() {
        let fault = |register: fn(&mut Registry)| {
            let mut registry = Registry::default();
            register(&mut registry);
            registry.check().err().unwrap_or_default()
        };
        assert_eq!(fault(|it| it.action(Action::new("glide"), "g", "RB")), "");
        for (why, wanted) in [
            (fault(|it| _ = it.script::<crate::Thief>("Hero")), "the script Hero has the same UUID as Thief"),
            (fault(|it| it.action(Action::new("glide"), "E", "RB")), "`glide`: `E` is taken by `interact`"),
            (fault(|it| it.action(Action::new("glide"), "G", "RBB")), "`RBB` cannot be used; did you mean `RB`?"),
            (fault(|it| it.action(Action::new("left"), "G", "RB")), "`left`: that name is taken"),
            (fault(|it| it.action(Action::new("Glide"), "G", "RB")), "small letters"),
            (fault(|it| it.measure("speed", |_| 0.0)), "the measure `speed`: that name is taken"),
        ] {
            assert!(why.contains(wanted), "{why}");
        }
    }

    #[test]
    fn a_script_is_attached_by_its_types_name_in_any_letter_case() {
        let (registry, mut node) = (Registry::basic(), Node::new(fyrox::scene::pivot::Pivot::default()));
        assert!(registry.attach("playercamera", &mut node).is_ok() && node.has_script::<crate::PlayerCamera>());
        assert_eq!(
            registry.attach("Mvoer", &mut node).unwrap_err(),
            "no script `Mvoer` is registered; did you mean `Mover`?"
        );
    }

    #[test]
    fn a_game_has_only_the_buttons_of_its_features() {
        let mut registry = Registry::basic();
        let names = |registry: &Registry| Vec::from_iter(registry.bindings.actions().map(Action::name));
        assert_eq!(names(&registry), ["jump", "plunge", "interact"]);
        features::flight(&mut registry);
        assert_eq!(names(&registry)[3..], ["fire", "switch_flight"]);
    }
}
