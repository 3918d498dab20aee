//! A run of deliveries: which parcel is next, the score and the strikes.

use super::parcel::{self, Handling, Hook, Parcel};
use crate::FlightEvent;
use fyrox::core::{
    color::Color,
    rand::{Rng, rngs::StdRng},
};
use magpie_core::{
    Event, Gizmos, Progress,
    look::{cord::draw_taut, set_visible},
    space::{self, UP, Vec3, flat, position_of},
    tuning::prelude::*,
    world::SceneWorld,
};
use magpie_story::{Cue, Wired};
use std::collections::BTreeSet;

pub const STRIKES: u32 = 3;
/// For a whole parcel, and for each whole second that is left.
const POINTS: (f32, u32) = (500.0, 10);
/// Seconds from one parcel to the next.
const PAUSE: f32 = 2.0;
/// A parcel that is this many metres below its post and its customer is lost.
const LOST: f32 = 300.0;

/// A place where parcels appear, as a child of a node with [`Deliveries`].
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a3b")]
#[visit(optional)]
pub struct Post {
    /// Where its parcels go. The player is told that node's name.
    customer: InheritableVariable<Handle<Node>>,
    /// From when a parcel appears until it is late.
    #[reflect(min_value = 1.0, max_value = 3600.0, step = 5.0)]
    seconds: InheritableVariable<f32>,
}

impl Default for Post {
    fn default() -> Self {
        Self { customer: Default::default(), seconds: 90.0.into() }
    }
}

impl ScriptTrait for Post {}

impl Post {
    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let post = position_of(graph, node) + UP;
        gizmos.arrow(post, position_of(graph, *self.customer) + UP - post, Color::GOLD);
    }
}

/// While she flies, gives her one parcel after another from the [`Post`]s among this node's children. The first is
/// from the first of those. Three strikes end a run.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a3c")]
#[visit(optional)]
pub struct Deliveries {
    /// The node that shows the parcel.
    parcel: InheritableVariable<Handle<Node>>,
    /// Each delivery completes the next of these. No drone wakes before the first, and after the last she is sent back
    /// to the dock. A run that begins with all of them done is endless.
    pub(crate) quests: InheritableVariable<Vec<String>>,
    /// A parcel is delivered when it touches the ground within this many metres of its customer.
    #[reflect(min_value = 0.5, max_value = 50.0, step = 0.5)]
    doorstep: InheritableVariable<f32>,
    /// How a parcel is carried, and what it can bear.
    handling: Handling,
    /// What happens at a strike.
    pub(crate) at_a_strike: InheritableVariable<Vec<Cue>>,
    #[reflect(hidden)]
    pub(super) run: Transient<Run>,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub(super) struct Run {
    pub job: Option<Job>,
    pub score: u32,
    pub strikes: u32,
    pub is_endless: bool,
    last_post: Handle<Node>,
    pause_left: f32,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
pub(super) struct Job {
    pub parcel: Parcel,
    pub customer: Handle<Node>,
    pub seconds_left: f32,
    /// Drones, since it appeared.
    pub downed: u32,
}

impl Job {
    /// What it would score now.
    fn worth(&self) -> u32 {
        let for_time = POINTS.1 * self.seconds_left.max(0.0) as u32;
        (((1.0 - self.parcel.damage) * POINTS.0).round() as u32 + for_time).saturating_mul(1 + self.downed)
    }
}

/// What a run goes by on a tick.
pub(super) struct DeliveryInput<'a> {
    pub hook: Hook,
    /// Of the craft, in m/s.
    pub knock: f32,
    pub lets_go: bool,
    pub progress: &'a mut Progress,
    pub events: &'a mut Vec<Event>,
    pub dice: &'a mut StdRng,
}

impl Default for Deliveries {
    fn default() -> Self {
        let (parcel, quests, handling, at_a_strike, run) = Default::default();
        Self { parcel, quests, doorstep: 4.5.into(), handling, at_a_strike, run }
    }
}

impl ScriptTrait for Deliveries {}

impl Wired for Deliveries {
    fn quests(&self) -> Vec<String> {
        self.quests.to_vec()
    }

    fn cues(&self) -> &[Cue] {
        &self.at_a_strike
    }
}

impl Deliveries {
    /// Without the blank that the Inspector adds for a new one.
    pub(super) fn quests(&self) -> impl Iterator<Item = &String> {
        self.quests.iter().filter(|quest| !quest.is_empty())
    }

    /// How many of its quests are done.
    pub(super) fn delivered(&self, done: &BTreeSet<String>) -> usize {
        self.quests().filter(|quest| done.contains(*quest)).count()
    }

    pub(super) fn is_finished(&self, done: &BTreeSet<String>) -> bool {
        !self.run.is_endless && self.delivered(done) == self.quests().count()
    }

    pub(super) fn is_calm(&self, done: &BTreeSet<String>) -> bool {
        !self.run.is_endless && (self.delivered(done) == 0 || self.is_finished(done))
    }

    pub(super) fn begin(&mut self, done: &BTreeSet<String>) {
        magpie_core::tuning::force_into_range(self);
        *self.run = Run { is_endless: self.delivered(done) == self.quests().count(), ..Default::default() };
    }

    /// Returns whether there was a strike.
    pub(super) fn step(&mut self, node: Handle<Node>, world: &SceneWorld, input: DeliveryInput, dt: f32) -> bool {
        let graph = world.graph;
        let Some(mut job) = self.run.job.take() else {
            self.run.pause_left -= dt;
            if self.run.pause_left <= 0.0 && !self.is_finished(&input.progress.quests) {
                self.run.job = self.next_job(node, graph, input.dice);
            }
            return false;
        };
        let (was_carried, parcel) = (job.parcel.is_carried, &mut job.parcel);
        if was_carried && input.lets_go {
            parcel.let_go();
        }
        let knock = parcel.step(&self.handling, input.hook, world, dt);
        parcel.damage +=
            knock.max(if parcel.is_carried { input.knock } else { 0.0 }) * *self.handling.knock_damage / 100.0;
        input.events.extend((knock > 0.0).then(|| Event::custom(FlightEvent::ParcelKnocked)));
        input.events.extend(
            (parcel.is_carried != was_carried)
                .then(|| Event::custom(if was_carried { FlightEvent::Drop } else { FlightEvent::PickUp })),
        );
        job.seconds_left -= dt;

        let from_customer = parcel.position - position_of(graph, job.customer);
        let lowest = position_of(graph, self.run.last_post).y.min(position_of(graph, job.customer).y);
        let is_there =
            parcel.is_on_the_ground && flat(from_customer).norm() < *self.doorstep && from_customer.y.abs() < 2.0;
        let outcome = match () {
            _ if parcel.damage >= 1.0 || parcel.position.y < lowest - LOST => FlightEvent::Destroyed,
            _ if is_there => FlightEvent::Delivered,
            _ if job.seconds_left <= 0.0 => FlightEvent::Late,
            _ => {
                self.run.job = Some(job);
                return false;
            }
        };
        input.events.push(Event::custom(outcome));
        self.run.pause_left = PAUSE;
        if outcome != FlightEvent::Delivered {
            self.run.strikes += 1;
            return true;
        }
        self.run.score = self.run.score.saturating_add(job.worth());
        if let Some(quest) = self.quests().find(|quest| !input.progress.quests.contains(*quest)) {
            input.progress.complete(quest, input.events);
        }
        false
    }

    fn next_job(&mut self, node: Handle<Node>, graph: &Graph, dice: &mut StdRng) -> Option<Job> {
        let posts = graph[node].children().iter().filter_map(|child| {
            let post = graph[*child].try_get_script::<Post>().filter(|post| graph.is_valid_handle(*post.customer))?;
            graph[*child].is_enabled().then_some((*child, post))
        });
        let last = self.run.last_post;
        let mut others = posts.clone().filter(|(post, _)| *post != last);
        let index = if last.is_some() { dice.gen_range(0..others.clone().count().max(1)) } else { 0 };
        let (place, post) = others.nth(index).or(posts.clone().next())?;
        self.run.last_post = place;
        let parcel = Parcel::at(position_of(graph, place) + UP * (parcel::RADIUS + 0.05));
        Some(Job { parcel, customer: *post.customer, seconds_left: *post.seconds, downed: 0 })
    }

    /// With the hook as it is drawn, if she is flying.
    pub(super) fn draw(&self, node: Handle<Node>, hook: Option<Vec3>, share: f32, graph: &mut Graph) {
        let parcel = self.run.job.filter(|_| hook.is_some()).map(|job| job.parcel);
        let place = parcel.map(|parcel| parcel.before.lerp(&parcel.position, share));
        set_visible(graph, *self.parcel, parcel.is_some());
        if let Some(place) = place.filter(|_| graph.is_valid_handle(*self.parcel)) {
            space::set_position(graph, *self.parcel, place);
            graph.update_hierarchical_data_for_descendants(*self.parcel);
        }
        let line = hook.zip(place).filter(|_| parcel.is_some_and(|parcel| parcel.is_carried));
        draw_taut(node, line.unwrap_or_default().into(), graph);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_quest_needs_no_delivery() {
        let deliveries = Deliveries { quests: vec![String::new(), "first".to_owned()].into(), ..Default::default() };
        assert!(!deliveries.is_finished(&[].into()) && deliveries.is_finished(&["first".to_owned()].into()));
    }

    #[test]
    fn a_delivery_scores_by_condition_and_time_and_is_multiplied_by_drones() {
        for (damage, seconds_left, downed, score) in
            [(0.0, 0.9, 0, 500), (0.0, 42.7, 0, 920), (0.25, 10.0, 0, 475), (0.25, 10.0, 2, 1425)]
        {
            let mut parcel = Parcel::default();
            parcel.damage = damage;
            assert_eq!(Job { parcel, seconds_left, downed, ..Default::default() }.worth(), score);
        }
    }
}
