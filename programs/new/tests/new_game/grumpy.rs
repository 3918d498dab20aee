//! The new game with one more script, which fails on every tick after its tenth, has a list of structs, and needs a child.

use fyrox::{
    plugin::{
        Plugin,
        error::{GameError, GameResult},
    },
    script::ScriptContext,
};
use magpie_kit::{Kit, Project, Registry, prelude::*};

#[derive(Debug, Default, Reflect, Visit)]
#[reflect(non_cloneable)]
pub struct Game {}

impl Plugin for Game {}

impl Project for Game {
    const NAME: &str = "Grumpy";

    fn kit() -> Kit {
        game::Game::kit().with(|registry: &mut Registry| {
            registry.list_of::<Grudge>();
            registry.script::<Grumpy>("Grumpy").needs(|_, placed| {
                placed.graph[placed.node].children().first().map(drop).ok_or_else(|| "company".to_owned())
            });
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "5e0c7b1a-4f3d-4a62-9d18-6b2f8c9e7a01")]
struct Grudge {
    years: f32,
}

#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c7b1a-4f3d-4a62-9d18-6b2f8c9e7a02")]
struct Grumpy {
    grudges: InheritableVariable<Vec<Grudge>>,
    ticks: u32,
}

impl ScriptTrait for Grumpy {
    fn on_update(&mut self, _: &mut ScriptContext) -> GameResult {
        self.ticks += 1;
        if self.ticks > 10 { Err(GameError::str("not today")) } else { Ok(()) }
    }
}
