//! A deed, an event, saved state, a behaviour and a playtest measure. In `data/bell.rgs`, using the bell rings it.

use fyrox::core::algebra::UnitQuaternion;
use magpie_kit::{Behaviour, DeedScript, Event, GameEvent, Phase, Registry, Saved, Tick, Transient, prelude::*};
use serde::{Deserialize, Serialize};
use std::fmt;

pub fn register(registry: &mut Registry) {
    registry.script::<Bell>("Bell").role::<dyn DeedScript>().behaviour(Phase::Props);
    registry.event_word("rang");
    registry.measure("rung", |now| now.progress.load::<TimesRung>().0 as f32);
    registry.condition("rung_twice", |now| now.progress.load::<TimesRung>().0 >= 2);
}

#[derive(Debug)]
pub struct Rang {
    pub bell: Handle<Node>,
}

impl fmt::Display for Rang {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("rang")
    }
}

impl GameEvent for Rang {}

#[derive(Default, Serialize, Deserialize)]
pub struct TimesRung(pub u32);

impl Saved for TimesRung {
    const KEY: &'static str = "bells.rung";
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2c1d7d0e-5b0a-4c55-8a53-0d3f4be1a005")]
#[visit(optional)]
pub struct Bell {
    #[reflect(hidden)]
    swings_for: Transient<f32>,
}

impl ScriptTrait for Bell {}

impl DeedScript for Bell {
    fn perform(&mut self, node: Handle<Node>, tick: &mut Tick, is_catching_up: bool) {
        if !is_catching_up {
            let TimesRung(times) = tick.progress.load();
            tick.progress.store(&TimesRung(times + 1));
            tick.events.push(Event::custom(Rang { bell: node }));
        }
    }
}

impl Behaviour for Bell {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let has_rung = tick.last_events.iter().filter_map(Event::get::<Rang>).any(|rang| rang.bell == node);
        *self.swings_for = if has_rung { 2.0 } else { (*self.swings_for - tick.dt).max(0.0) };
        let angle = 0.25 * *self.swings_for * ((2.0 - *self.swings_for) * 9.0).sin();
        tick.graph[node].local_transform_mut().set_rotation(UnitQuaternion::from_axis_angle(&Vector3::z_axis(), angle));
    }
}
