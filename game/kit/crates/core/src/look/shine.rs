//! How something that can be taken bobs and turns, and vanishes in a flourish.

use crate::{
    space::{UP, Vec3, rotation},
    tuning::prelude::*,
};

/// Seconds for which it swells and flies up once taken.
const FLOURISH_TIME: f32 = 0.7;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub struct Shine {
    age: f32,
    /// From 0 to 1.
    flourish: f32,
    /// Where its look was placed.
    home: Option<Vec3>,
}

impl Shine {
    /// What was taken in an earlier game is simply not there.
    pub fn update(&mut self, is_taken: bool, is_news: bool, dt: f32) {
        self.age += dt;
        self.flourish = match is_taken {
            false => 0.0,
            true if self.flourish == 0.0 && !is_news => 1.0,
            true => (self.flourish + dt / FLOURISH_TIME).min(1.0),
        };
    }

    /// Moves `look`, and hides `whole` at the end.
    pub fn show(&mut self, graph: &mut Graph, whole: Handle<Node>, look: Handle<Node>) {
        let flourish = self.flourish;
        super::set_visible(graph, whole, flourish < 1.0);
        if let Some(look) = graph.try_get_node_mut(look).ok().filter(|_| flourish < 1.0) {
            let home = *self.home.get_or_insert(**look.local_transform().position());
            let swell = (1.0 + 5.0 * flourish) * (1.0 - flourish.powi(2));
            look.local_transform_mut()
                .set_position(home + UP * (0.08 * (self.age * 2.2).sin() + 2.0 * flourish.sqrt()))
                .set_rotation(rotation(0.0, self.age * 80.0 + flourish * 900.0, 0.0))
                .set_scale(Vec3::repeat(swell.max(0.01)));
        }
    }
}
