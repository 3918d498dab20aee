//! The seam between two places.

use crate::Story;
use fyrox::core::color::Color;
use magpie_core::{
    Change, Gizmos, SceneIndex, Tick,
    scripts::script,
    space::{Footing, UP, Vec3, footing, named, rotation},
    tuning::prelude::*,
};

/// How many metres behind it she is noticed. No move takes her that far in a tick.
const DEPTH: f32 = 2.0;

/// When she passes through it along its +Z, she comes out of its twin along that one's -Z, with
/// her speed and her camera unchanged. Nothing shows if the two look alike from there.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a2a")]
#[visit(optional)]
pub struct Doorway {
    /// The scene file beside this one that the twin is in, by its name. If empty, this scene.
    level: InheritableVariable<String>,
    /// The name of the twin's node.
    twin: InheritableVariable<String>,
    /// In metres, with the node at the middle of its foot.
    #[reflect(min_value = 0.5, max_value = 100.0, step = 0.5)]
    width: InheritableVariable<f32>,
    /// In metres.
    #[reflect(min_value = 0.5, max_value = 100.0, step = 0.5)]
    height: InheritableVariable<f32>,
}

impl Default for Doorway {
    fn default() -> Self {
        Self { level: Default::default(), twin: Default::default(), width: 4.0.into(), height: 4.5.into() }
    }
}

impl ScriptTrait for Doorway {}

/// Where she is to be taken.
#[derive(Clone, Debug)]
pub enum Passage {
    /// She has passed the doorway that is at `from`.
    Doorway {
        level: String,
        twin: String,
        from: Footing,
    },
    Within {
        arrival: String,
    },
    Scene {
        level: String,
        change: Change,
        arrival: String,
    },
    NewWorld,
}

/// The node at which she arrives, by its name.
pub fn arrival_in(graph: &Graph, name: &str) -> Result<Handle<Node>, String> {
    named(graph, name).map_err(|why| format!("she cannot arrive: {why}"))
}

/// The names of the other scenes to which a doorway leads that is within this many metres of a place.
pub fn levels_within<'a>(
    metres: f32,
    place: Vec3,
    graph: &'a Graph,
    index: &'a SceneIndex,
) -> impl Iterator<Item = &'a str> {
    let near = index.all_with::<Doorway>().iter().filter_map(move |&node| {
        script::<Doorway>(graph, node).filter(|_| (footing(graph, node).place - place).norm() < metres)
    });
    near.map(|doorway| doorway.level.as_str()).filter(|level| !level.is_empty())
}

/// What a deed has asked for comes first.
pub(crate) fn notice_passing(tick: &mut Tick) {
    let (graph, feet) = (&*tick.graph, tick.player.feet);
    let mut doorways =
        tick.index.all_with::<Doorway>().iter().filter_map(|&node| Some((node, script::<Doorway>(graph, node)?)));
    if tick.index.character.is_some()
        && let Some((node, doorway)) = doorways.find(|(node, doorway)| doorway.is_passed(*node, graph, feet))
    {
        let (level, twin, from) = (doorway.level.to_string(), doorway.twin.to_string(), footing(graph, node));
        tick.states.get_mut::<Story>().passage.get_or_insert(Passage::Doorway { level, twin, from });
    }
}

impl Doorway {
    pub(crate) fn destination(&self) -> (&str, &str) {
        (&self.level, &self.twin)
    }

    fn is_passed(&self, node: Handle<Node>, graph: &Graph, feet: Vec3) -> bool {
        let Footing { place: foot, yaw } = footing(graph, node);
        let local = rotation(0.0, -yaw, 0.0) * (feet - foot);
        // The margin is for rounding, which could otherwise send her straight back.
        (0.01..DEPTH).contains(&local.z) && local.x.abs() < *self.width / 2.0 && (-0.5..*self.height).contains(&local.y)
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let (Footing { place: foot, yaw }, colour) = (footing(graph, node), Color::opaque(255, 130, 255));
        let (side, up) = (rotation(0.0, yaw, 0.0) * Vec3::x() * *self.width / 2.0, UP * *self.height);
        gizmos.path([-side, side, side + up, up - side, -side].map(|corner| foot + corner), colour);
        gizmos.arrow(foot + up / 2.0, rotation(0.0, yaw, 0.0) * Vec3::z(), colour);
    }
}
