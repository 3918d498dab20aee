//! The story of `magpie-kit`, which a designer wires up with no code: quests, things to find and to use, watchers, lines
//! of dialogue, rooms and doorways, and the deeds that these set off.

mod cue;
mod doorway;
mod faults;
mod handheld;
mod heist;
mod identity;
mod line;
mod listener;
mod moving;
mod performing;
mod rooms;
mod sight;
mod speech;
mod story;
mod systems;
mod trigger;
mod unindented;
mod unseen;
mod usable;

pub use cue::{Cue, When};
pub use doorway::{Doorway, Passage, arrival_in, levels_within};
pub use faults::{Wired, happenings, receipts, wiring_faults};
pub use handheld::Handheld;
pub use heist::{Checkpoint, Gate, Hint, Treasure, Watcher, achievements};
pub use identity::{follow_renames, note_arrival};
pub use line::Line;
pub use listener::{Listener, Reaction};
pub use performing::DeedScript;
pub use rooms::{Level, Rooms, listed_levels};
pub use speech::Speech;
pub use story::Story;
pub use systems::leave_scene;
pub use trigger::Trigger;
pub use unseen::Unseen;
pub use usable::{Prompt, Usable};

use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use magpie_core::{Change, Deed, Phase, Registry, Unsaved};
pub use unindented::Unindented;

/// All of it.
pub fn register(registry: &mut Registry) {
    let (props, restless) = (Phase::Props, Unsaved::Everything);
    registry.script::<Checkpoint>("Checkpoint").behaviour(props).gizmo(Checkpoint::draw_gizmo).unsaved(restless);
    registry.script::<Treasure>("Treasure").behaviour(props).gizmo(Treasure::draw_gizmo).unsaved(Unsaved::Poses);
    registry.script::<Gate>("Gate").behaviour(props).gizmo(Gate::draw_gizmo);
    registry.script::<Hint>("Hint").behaviour(props).gizmo(Hint::draw_gizmo);
    registry.script::<Watcher>("Watcher").behaviour(props).gizmo(Watcher::draw_gizmo).unsaved(restless);
    registry.script::<Level>("Level");
    registry.script::<Doorway>("Doorway").gizmo(Doorway::draw_gizmo);
    registry.script::<Listener>("Listener");
    registry.script::<Trigger>("Trigger").gizmo(Trigger::draw_gizmo);
    registry.script::<Usable>("Usable").gizmo(Usable::draw_gizmo);
    registry.script::<Line>("Line").stateless();
    registry.script::<Handheld>("Handheld").needs(faults::needs_a_usable);
    registry.script::<Unseen>("Unseen").gizmo(Unseen::draw_gizmo);
    registry.system(Phase::Prepare, systems::wake_rooms);
    registry.system(Phase::Props, systems::forget_hint);
    registry.system(Phase::Story, systems::tell);
    registry.system(Phase::Look, systems::change_unseen);
    registry.system(Phase::Follow, doorway::notice_passing);
    registry.draw_system(systems::draw_held_thing);
    registry.draw_system(heist::draw_cones);
    registry.editors(Watcher::register_editors);
    registry.editors(register_editors);
    registry.list_item::<Cue>();
    registry.list_item::<Reaction>();
    registry.list_item::<line::Caption>();
}

fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Deed, _>();
    editors.register_inheritable_enum::<Change, _>();
    editors.register_inheritable_inspectable::<When>();
    editors.insert(Unindented::<Cue>::default());
    editors.register_inheritable_vec_collection::<Cue>();
    editors.insert(Unindented::<Reaction>::default());
    editors.register_inheritable_vec_collection::<Reaction>();
    editors.insert(Unindented::<line::Caption>::default());
    editors.register_inheritable_vec_collection::<line::Caption>();
    cue::register_plain_editors(editors);
}
