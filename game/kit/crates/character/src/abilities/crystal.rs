//! The pickup that unlocks an ability.

use crate::Thief;
use magpie_core::{
    Ability, Behaviour, Event, Gizmos, Progress, Tick, look::Shine, scripts::script_mut, space::position_of,
    tuning::prelude::*,
};

/// Unlocks an ability for good when the thief touches it.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a09")]
#[visit(optional)]
pub struct Crystal {
    /// The move that it unlocks.
    ability: InheritableVariable<Ability>,
    /// If not empty, it unlocks the game's own move of this name instead.
    own_move: InheritableVariable<String>,
    /// How near its centre she must come, in metres.
    #[reflect(min_value = 0.1, max_value = 5.0, step = 0.1)]
    radius: InheritableVariable<f32>,
    /// The child that bobs and turns, and that vanishes in a flourish. The script sets its transform.
    gem: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    shine: Transient<Shine>,
}

impl Default for Crystal {
    fn default() -> Self {
        let (ability, own_move, gem, shine) = Default::default();
        Self { ability, own_move, radius: 0.6.into(), gem, shine }
    }
}

impl ScriptTrait for Crystal {}

impl Behaviour for Crystal {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let is_touched = tick.player.distance_to(position_of(tick.graph, node)) < *self.radius;
        if let Some(thief) = script_mut::<Thief>(tick.graph, tick.index.character) {
            let is_news = is_touched && !self.is_taken(thief, tick.progress);
            tick.events.extend(is_news.then(|| self.give_to(thief, tick.progress)));
            let is_taken = self.is_taken(thief, tick.progress);
            self.shine.update(is_taken, is_news, tick.dt);
        }
        self.shine.show(tick.graph, node, *self.gem);
    }
}

impl Crystal {
    fn is_taken(&self, thief: &Thief, progress: &Progress) -> bool {
        match self.own_move.trim() {
            "" => thief.has(*self.ability),
            name => progress.moves.iter().any(|known| known.eq_ignore_ascii_case(name)),
        }
    }

    fn give_to(&self, thief: &mut Thief, progress: &mut Progress) -> Event {
        let name = self.own_move.trim().to_ascii_lowercase();
        if name.is_empty() {
            thief.unlock(*self.ability);
            return Event::Unlock(*self.ability);
        }
        progress.moves.insert(name.clone());
        Event::UnlockMove(name)
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        gizmos.ball(position_of(graph, node), *self.radius, self.ability.hue());
    }
}
