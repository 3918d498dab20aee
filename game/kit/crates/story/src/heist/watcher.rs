//! Sentries that patrol, and eyes that sweep from the walls.

use super::{
    alertness::{Mind, Temper},
    cone::{Cone, PARTS_SEEN},
    round::Round,
};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Matrix4Ext},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
};
use magpie_core::{
    Alertness, Behaviour, Event, Gizmos, Player, Tick,
    look::set_visible,
    space::{self, UP, Vec3, pitch_of, position_of, rotation, transform_of, wrapped, yaw_of},
    tuning::{force_into_range, prelude::*},
};

/// Within this many metres of its head it notices her whichever way it looks.
const ELBOW_ROOM: f32 = 0.5;
/// Degrees to each side of where she was, and radians a second.
const SEARCH: (f32, f32) = (40.0, 2.5);

tuning! {
    /// What it can see and hear.
    Senses {
        /// How far it sees, in metres.
        range = 9.0 "m" in 1.0..=60.0 by 0.5,
        /// From one side of its cone to the other, in degrees.
        width = 60.0 "°" in 5.0..=150.0 by 1.0,
        /// How far it looks down, in degrees, on top of the node's own tilt.
        look_down = 15.0 "°" in -80.0..=89.0 by 1.0,
        /// How far it can turn from the node's +Z, in degrees.
        most_turn = 180.0 "°" in 0.0..=180.0 by 5.0,
        /// How far it hears a plunge land, in metres.
        hearing = 10.0 "m" in 0.0..=60.0 by 0.5,
    }
}

/// Watches for the thief through a cone that walls block, and sends her back to the checkpoint.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a11")]
#[visit(optional)]
pub struct Watcher {
    /// What it can see and hear.
    senses: Senses,
    /// What it does while it is calm.
    round: Round,
    /// How soon it catches her, and how soon it forgets.
    temper: Temper,
    /// It walks from this node's place to each child of the path in turn.
    path: InheritableVariable<Handle<Node>>,
    /// From the last waypoint it goes straight home. Otherwise it goes back the way that it came.
    loops: InheritableVariable<bool>,
    /// The child that walks and turns; or this node itself, if only the head moves.
    body: InheritableVariable<Handle<Node>>,
    /// The part that it sees from. It is turned so that +Z is the middle of the cone.
    head: InheritableVariable<Handle<Node>>,
    /// A part that is turned to the camera. Its three children show that it is suspicious, searching or alarmed.
    moods: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    memory: Transient<Memory>,
}

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    mind: Mind,
    /// Seconds of its round, which waits while it is not calm.
    clock: f64,
    share: f32,
    /// Yaw and pitch.
    look: Option<Vector2<f32>>,
    is_blind: bool,
}

/// Room for those of one round, so that a tick allocates none.
#[derive(Debug, Default, Visit)]
struct Stops(#[visit(skip)] Vec<Vec3>);

impl ScriptTrait for Watcher {}

impl Behaviour for Watcher {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        // It has no way to catch any other kind of player.
        if tick.index.character.is_none() {
            return;
        }
        if self.memory.look.is_none() {
            force_into_range(self);
        }
        let (player, is_blind) = (*tick.player, tick.controls.input.assists.blind_watchers);
        self.memory.is_blind = is_blind;
        let (before, seen) = (self.alertness(), self.sees(&player, tick.graph));
        let is_in_earshot =
            || !is_blind && (player.feet - position_of(tick.graph, *self.head)).norm() < *self.senses.hearing;
        let heard = (tick.last_events.contains(&Event::Thud) && is_in_earshot()).then(|| player.at(0.5));
        let mind = &mut self.memory.mind;
        if tick.last_events.contains(&Event::Respawn) {
            *mind = Mind::default();
        } else if !player.is_caught {
            mind.think(&self.temper, seen, heard, tick.dt);
            if mind.certainty >= 1.0 {
                tick.change_character(|character, _, _| character.catch());
                tick.events.push(Event::Caught);
            }
        }
        if self.alertness() != before {
            tick.events.push(Event::Watcher(self.alertness()));
        }
        tick.interpolate(*self.body);
        let Stops(stops) = tick.states.get_mut();
        stops.clear();
        stops.extend(self.stops(node, tick.graph));
        self.act(node, stops, tick.graph, tick.dt);
    }
}

impl Watcher {
    /// Its state of mind.
    pub fn alertness(&self) -> Alertness {
        self.memory.mind.alertness
    }

    /// The part that it sees from.
    pub fn head(&self) -> Handle<Node> {
        *self.head
    }

    pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
        editors.register_inheritable_inspectable::<Senses>();
        editors.register_inheritable_inspectable::<Round>();
        editors.register_inheritable_inspectable::<Temper>();
    }

    /// The share of its round that is done.
    pub fn share_of_round(&self) -> f32 {
        self.memory.share
    }

    fn stops<'a>(&self, node: Handle<Node>, graph: &'a Graph) -> impl Iterator<Item = Vec3> + Clone + 'a {
        let waypoints = graph.try_get_node(*self.path).map(|path| path.children()).unwrap_or_default();
        let way_back = if *self.loops { &[][..] } else { &waypoints[..waypoints.len().saturating_sub(1)] };
        let home = (!waypoints.is_empty()).then_some(node);
        let all = [node].into_iter().chain(waypoints.iter().chain(way_back.iter().rev()).copied()).chain(home);
        all.map(|stop| position_of(graph, stop))
    }

    /// Yaw and pitch, before any walking or sweeping.
    fn rest(&self, node: Handle<Node>, graph: &Graph) -> Vector2<f32> {
        let look = transform_of(graph, node).look();
        Vector2::new(yaw_of(look), (pitch_of(look) + *self.senses.look_down).min(89.0))
    }

    fn cone_along(&self, look: Vector2<f32>, graph: &Graph) -> Cone {
        let (range, width) = (*self.senses.range, *self.senses.width);
        Cone { apex: position_of(graph, *self.head), yaw: look.x, pitch: look.y, range, width }
    }

    /// None while it is blind.
    pub(super) fn cone(&self, graph: &Graph) -> Option<Cone> {
        Some(self.cone_along(self.memory.look.filter(|_| !self.memory.is_blind)?, graph))
    }

    fn sees(&self, player: &Player, graph: &Graph) -> Option<(Vec3, f32)> {
        let cone = self.cone(graph)?;
        let is_touching = player.distance_to(cone.apex) < ELBOW_ROOM;
        let shows = |part: Vec3| (is_touching || cone.holds(part)) && player.is_clear(cone.apex, part, graph);
        let middle = player.at(0.5);
        PARTS_SEEN
            .into_iter()
            .any(|share| shows(player.at(share)))
            .then(|| (middle, ((middle - cone.apex).norm() / cone.range).min(1.0)))
    }

    fn act(&mut self, node: Handle<Node>, stops: &[Vec3], graph: &mut Graph, dt: f32) {
        let (rest, mind) = (self.rest(node, graph), self.memory.mind);
        if mind.alertness == Alertness::Calm {
            self.memory.clock += f64::from(dt);
        }
        let post = self.round.post(self.memory.clock, stops, rest.x);
        let to_interest = || mind.interest - position_of(graph, *self.head);
        let (yaw, pitch) = match mind.alertness {
            Alertness::Calm => (post.yaw, rest.y),
            Alertness::Searching => {
                (yaw_of(to_interest()) + SEARCH.0 * (mind.seconds_left * SEARCH.1).sin(), pitch_of(to_interest()))
            }
            _ => (yaw_of(to_interest()), pitch_of(to_interest())),
        };
        let yaw = rest.x + wrapped(yaw - rest.x).clamp(-*self.senses.most_turn, *self.senses.most_turn);
        let look = self.memory.look.unwrap_or(Vector2::new(yaw, pitch));
        // One on a wall turns across its front, even if the other way round is shorter.
        let turn = match *self.senses.most_turn < 180.0 {
            true => wrapped(yaw - rest.x) - wrapped(look.x - rest.x),
            false => wrapped(yaw - look.x),
        };
        let look = look + Vector2::new(turn, pitch - look.y).cap_magnitude(*self.temper.turn_speed * dt);
        (self.memory.look, self.memory.share) = (Some(Vector2::new(wrapped(look.x), look.y)), post.share);

        if *self.body != node && graph.is_valid_handle(*self.body) {
            space::set_position(graph, *self.body, post.place);
            space::set_rotation(graph, *self.body, rotation(0.0, look.x, 0.0));
        }
        if *self.head != node && graph.is_valid_handle(*self.head) {
            space::set_rotation(graph, *self.head, rotation(look.y, look.x, 0.0));
        }
    }

    /// Shows the sign of its mood to a camera with this yaw.
    pub(super) fn show_mood(&self, graph: &mut Graph, camera_yaw: f32) {
        let Ok(count) = graph.try_get_node(*self.moods).map(|moods| moods.children().len()) else { return };
        for index in 0..count {
            set_visible(graph, graph[*self.moods].children()[index], index + 1 == self.alertness() as usize);
        }
        if self.alertness() != Alertness::Calm {
            space::set_rotation(graph, *self.moods, rotation(0.0, camera_yaw + 180.0, 0.0));
        }
    }

    pub(crate) fn draw_gizmo(&self, node: Handle<Node>, graph: &Graph, gizmos: &mut Gizmos) {
        let (rest, faint) = (self.rest(node, graph), Color::opaque(255, 170, 150));
        let first = self.round.post(0.0, &Vec::from_iter(self.stops(node, graph)), rest.x);
        gizmos.path(self.stops(node, graph).map(|stop| stop + UP * 0.1), Color::ORANGE);
        self.stops(node, graph).for_each(|stop| gizmos.ball(stop + UP * 0.1, 0.2, Color::ORANGE));
        let middle = if self.stops(node, graph).count() > 1 { first.yaw } else { rest.x };
        for (turn, colour) in [(-*self.round.sweep, faint), (*self.round.sweep, faint), (0.0, Color::RED)] {
            let cone = self.cone_along(Vector2::new(middle + turn, rest.y), graph);
            let rim = |part: u8| cone.apex + cone.ray(1.0, f32::from(part) / 24.0) * cone.range;
            gizmos.path((0..=24).map(rim), colour);
            (0..24).step_by(6).for_each(|part| gizmos.path([cone.apex, rim(part)], colour));
        }
        gizmos.circle(position_of(graph, node), *self.senses.hearing, Color::opaque(200, 160, 255));
    }
}
