//! Trinkets, and the prize at the end.

use super::id_or_name;
use fyrox::core::color::Color;
use magpie_core::{Behaviour, Event, Gizmos, Tick, look::Shine, space::position_of, tuning::prelude::*};

/// Something that she takes by touching it, and keeps.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a0e")]
#[visit(optional)]
pub struct Treasure {
    /// Its name in events and playtests. If empty, the node's name.
    id: InheritableVariable<String>,
    /// Taking it completes the quest named by `id`. Otherwise it is a trinket.
    is_quest: InheritableVariable<bool>,
    /// How near the centre of its look she must come, in metres.
    #[reflect(min_value = 0.1, max_value = 5.0, step = 0.1)]
    radius: InheritableVariable<f32>,
    /// The child that bobs and turns, and that vanishes in a flourish.
    look: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    shine: Transient<Shine>,
}

impl Default for Treasure {
    fn default() -> Self {
        let (id, is_quest, look, shine) = Default::default();
        Self { id, is_quest, radius: 0.7.into(), look, shine }
    }
}

impl ScriptTrait for Treasure {}

impl Behaviour for Treasure {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let (graph, player, dt) = (&mut *tick.graph, &*tick.player, tick.dt);
        let look = Some(*self.look).filter(|look| graph.is_valid_handle(*look)).unwrap_or(node);
        let is_touched = player.distance_to(position_of(graph, look)) < *self.radius;
        let (id, progress) = (id_or_name(&self.id, &graph[node]), &mut *tick.progress);
        let taken = if *self.is_quest { &mut progress.quests } else { &mut progress.trinkets };
        let is_news = is_touched && !taken.contains(id) && taken.insert(id.to_owned());
        self.shine.update(taken.contains(id), is_news, dt);
        self.shine.show(graph, *self.look, *self.look);
        tick.events.extend(is_news.then(|| self.event(&graph[node])));
    }
}

impl Treasure {
    pub(super) fn event(&self, node: &Node) -> Event {
        let id = id_or_name(&self.id, node).to_owned();
        if *self.is_quest { Event::Quest(id) } else { Event::Trinket(id) }
    }

    pub(crate) fn draw_gizmo(&self, _: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.ball(position_of(graph, *self.look), *self.radius, Color::GOLD);
    }
}
