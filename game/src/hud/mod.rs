//! What is on screen in play: crystals, kicks and trinkets, the name of a new place, and being caught.

mod flying;
mod herding;
mod marker;
mod racing;

pub use racing::LAST_SECONDS;

use crate::trinkets::Trinkets;
use flying::FlyingHud;
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    gui::{
        HorizontalAlignment::{Center, Left},
        UiContainer,
        vector_image::Primitive,
    },
    scene::{Scene, SceneContainer, camera::Camera, graph::Graph, node::Node},
};
use herding::HerdingHud;
use magpie_kit::{
    Ability, Checkpoint, Event, FlightEvent, Hint, Host, Mode, PlayerCamera, Thief,
    flight::Cockpit,
    overlay::{Overlay, Painter},
    tooling::platform::IS_A_BROWSER,
};
use racing::RacingHud;

const CONTROLS: &str = "{move} run      {jump} jump      {plunge} slide      {look} look      {recentre} recentre";
const FIRST_PERSON_CONTROLS: &str = "{move} walk      {interact} use      {look} look";
/// Seconds for which a level with no hints of its own shows the controls.
const CONTROLS_TIME: f32 = 20.0;
const PLACE_TIME: f32 = 3.5;
const PALE: Color = Color::opaque(255, 240, 210);
const DIM: Color = Color::from_rgba(150, 160, 200, 110);

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Hud {
    counters: Overlay,
    words: Overlay,
    pub herding: HerdingHud,
    flying: FlyingHud,
    pub racing: RacingHud,
    camera: Handle<Node>,
    #[visit(skip)]
    pub trinkets: Trinkets,
    #[visit(skip)]
    counted: Option<(Handle<Scene>, (usize, usize))>,
    place: String,
    /// Seconds left for each.
    place_left: f32,
    controls_left: f32,
    saved_left: f32,
    /// From 0 to 1, over the whole screen.
    darkness: f32,
}

impl Hud {
    pub fn survey(&mut self, graph: &Graph) {
        self.camera = graph.find_first_by_script::<PlayerCamera>(graph.get_root()).unzip().0.unwrap_or_default();
        self.racing.survey(graph);
        self.herding.survey(graph);
        if graph.linear_iter().any(|node| node.has_script::<Hint>()) {
            self.controls_left = 0.0;
        }
    }

    /// Those of her own scene, and of the dormant ones if it is a part of their world.
    pub fn count_trinkets(&mut self, host: &Host, scenes: &SceneContainer) {
        if self.counted.replace((host.shared_status().scene, host.shared_status().loading)) != self.counted {
            let world = scenes
                .pair_iter()
                .filter(|(scene, _)| *scene == host.shared_status().scene || host.shared_status().loading.1 > 0);
            self.trinkets = match IS_A_BROWSER && host.shared_status().loading.1 > 0 {
                true => Trinkets::listed(),
                false => Trinkets::of(world.map(|(_, scene)| &scene.graph)),
            };
        }
    }

    pub fn begin(&mut self) {
        (self.place, self.place_left, self.controls_left, self.darkness) = (String::new(), 0.0, CONTROLS_TIME, 1.0);
    }

    pub fn show_saved(&mut self) {
        self.saved_left = 2.0;
    }

    pub fn update(
        &mut self,
        host: &Host,
        graph: &Graph,
        body: Handle<Node>,
        cockpit: Option<&Cockpit>,
        dt: f32,
        uis: &mut UiContainer,
    ) {
        let (status, events) = (host.shared_status(), host.events());
        let thief = graph.try_get_node(body).ok().and_then(|node| node.try_get_script::<Thief>());
        let is_shown = host.mode() == Mode::Playing && !status.is_in_a_shot;
        let camera = graph.try_get_of_type::<Camera>(self.camera).ok().filter(|_| is_shown);
        self.herding.update(host, graph, camera, uis);
        let flight = cockpit.zip(camera).map(|(cockpit, camera)| (cockpit, graph[body].global_position(), camera));
        self.flying.update(flight, host, dt, uis);
        self.racing.update(host, graph, dt, uis);
        let Some(thief) = thief.filter(|_| host.mode() == Mode::Playing) else {
            self.counters.clear(uis);
            return self.words.clear(uis);
        };
        let progress = host.shared_progress();
        if self.place.is_empty() || events.iter().any(|event| matches!(event, Event::Checkpoint(_))) {
            let node = progress.checkpoints.last().and_then(|id| Checkpoint::find(graph, id));
            let place = node.and_then(|node| graph[node].try_get_script().map(Checkpoint::place));
            if let Some(place) = place.filter(|place| !place.is_empty() && *place != self.place) {
                (self.place, self.place_left) = (place.to_owned(), PLACE_TIME);
            }
        }
        let (trinkets, in_all) = self.trinkets.count(&progress);
        let (has, kicks) = (CRYSTALS.map(|ability| thief.has(ability)), thief.kicks_left());
        if status.is_in_a_shot || status.is_first_person || cockpit.is_some() {
            self.counters.clear(uis);
        } else {
            self.counters.show(uis, (&has, kicks, trinkets, in_all), |painter| {
                draw_counters(painter, &has, kicks, trinkets, in_all)
            });
        }

        let is_caught = thief.state() == "caught";
        self.darkness = if is_caught { self.darkness + dt / 0.75 } else { self.darkness - dt / 0.25 }.clamp(0.0, 1.0);
        if events.iter().any(|event| *event == Event::Respawn || event.get() == Some(&FlightEvent::Downed)) {
            self.darkness = self.darkness.max(0.8);
        }
        // In flight the name of the place would cover the parcel's marker.
        if cockpit.is_some() {
            self.place_left = 0.0;
        }
        if status.is_in_a_shot && self.place_left > 0.0 {
            self.place_left = PLACE_TIME + dt;
        }
        // A thing in her hand shows its own controls in the same place.
        if events.iter().any(|event| matches!(event, Event::Use(_))) {
            self.controls_left = 0.0;
        }
        for left in [&mut self.place_left, &mut self.controls_left] {
            *left = (*left - dt).max(0.0);
        }
        // A shot says how to skip it in the same corner.
        let is_saved = self.saved_left > 0.0 && !status.is_in_a_shot;
        self.saved_left -= if is_saved { dt } else { 0.0 };
        let alpha = |share: f32| (share.clamp(0.0, 1.0) * 255.0) as u8;
        let place = alpha(self.place_left.min(PLACE_TIME - self.place_left) * 2.0);
        let foot = match status.awaits_click {
            true => "Click to look around again",
            false if self.controls_left <= 0.0 || cockpit.is_some() => "",
            false if status.is_first_person => FIRST_PERSON_CONTROLS,
            false => CONTROLS,
        };
        let darkness = alpha(self.darkness.powi(2));
        self.words.show(uis, (place, foot, host.buttons_mark(), darkness, is_caught, is_saved), |painter| {
            let [width, height] = painter.size.into();
            if darkness > 0 {
                painter.plate([0.0, 0.0, width, height], Painter::NIGHT.with_new_alpha(darkness), 0.0);
            }
            if is_caught {
                painter.label(
                    [0.0, height * 0.2, width, 90.0],
                    ("Caught!", 64.0, Color::opaque(255, 120, 110)),
                    Center,
                );
            } else if place > 0 {
                painter.tag([width / 2.0, height * 0.27], (&self.place, 44.0, Painter::GOLD.with_new_alpha(place)));
            }
            painter.tag([width / 2.0, height - 36.0], (&host.with_buttons(foot), 17.0, PALE));
            if is_saved {
                painter.tag([width - 56.0, height - 36.0], ("Saved", 17.0, PALE));
            }
        });
    }
}

fn line(begin: Vector2<f32>, end: Vector2<f32>, thickness: f32) -> Primitive {
    Primitive::Line { begin, end, thickness }
}

/// In the order in which she finds them.
const CRYSTALS: [Ability; 4] = [Ability::LedgeGrab, Ability::Plunge, Ability::WallKick, Ability::DashBubble];

/// A crystal is told by its sign as well as by its hue. These are the runes on the walls, as strokes through points.
fn sign_of(ability: Ability) -> &'static [&'static [[f32; 2]]] {
    match ability {
        Ability::WallKick => &[&[[-4.0, 10.0], [-4.0, -3.0]], &[[4.0, 3.0], [4.0, -10.0]]],
        Ability::Plunge => &[&[[-8.0, -5.0], [0.0, 6.0], [8.0, -5.0]]],
        Ability::LedgeGrab => {
            &[&[[-9.0, -6.0], [9.0, -6.0]], &[[0.0, -1.0], [4.0, 3.0], [0.0, 7.0], [-4.0, 3.0], [0.0, -1.0]]]
        }
        _ => &[&[
            [0.0, -8.0],
            [6.0, -6.0],
            [8.0, 0.0],
            [6.0, 6.0],
            [0.0, 8.0],
            [-6.0, 6.0],
            [-8.0, 0.0],
            [-6.0, -6.0],
            [0.0, -8.0],
        ]],
    }
}

fn draw_counters(painter: &mut Painter, has: &[bool], kicks: Option<(u32, u32)>, found: usize, in_all: usize) {
    let width = 20.0 + 44.0 * has.len() as f32 + if in_all > 0 { 104.0 } else { 0.0 };
    let left = painter.size.x - 16.0 - width;
    painter.plate([left, 16.0, width, 62.0], Painter::NIGHT.with_new_alpha(170), 14.0);
    for (index, (ability, has)) in (0u8..).zip(CRYSTALS.iter().zip(has)) {
        let middle = Vector2::new(left + 32.0 + 44.0 * f32::from(index), 47.0);
        let [top, right, foot, side] =
            [[0.0, -24.0], [19.0, 0.0], [0.0, 24.0], [-19.0, 0.0]].map(|to| middle + Vector2::from(to));
        if *has {
            painter.shapes(
                ability.hue(),
                [[top, right, foot], [foot, side, top]].map(|points| Primitive::Triangle { points }),
            );
            let strokes = sign_of(*ability)
                .iter()
                .flat_map(|stroke| stroke.windows(2))
                .map(|two| line(middle + Vector2::from(two[0]), middle + Vector2::from(two[1]), 2.5));
            painter.shapes(Painter::NIGHT.with_new_alpha(255), strokes);
        } else {
            painter.shapes(
                DIM,
                [(top, right), (right, foot), (foot, side), (side, top)].map(|(from, to)| line(from, to, 2.0)),
            );
        }
    }
    if in_all > 0 {
        let center = Vector2::new(left + width - 96.0, 49.0);
        let gem = Primitive::Circle { center: center - Vector2::y() * 12.0, radius: 5.0, segments: 4 };
        painter
            .shapes(Painter::GOLD, [Primitive::WireCircle { center, radius: 9.0, thickness: 3.0, segments: 20 }, gem]);
        painter.label([center.x + 18.0, 30.0, 76.0, 34.0], (&format!("{found} / {in_all}"), 20.0, PALE), Left);
    }
    if let Some((unused, all)) = kicks {
        let shown = all.min(8);
        painter.plate([left, 84.0, 66.0 + 22.0 * shown as f32, 28.0], Painter::NIGHT.with_new_alpha(170), 10.0);
        painter.label([left + 12.0, 84.0, 50.0, 28.0], ("Kicks", 16.0, PALE), Left);
        for kick in 0..shown {
            let center = Vector2::new(left + 70.0 + 22.0 * kick as f32, 98.0);
            match kick < unused {
                true => {
                    painter.shapes(Ability::WallKick.hue(), [Primitive::Circle { center, radius: 7.0, segments: 16 }])
                }
                false => {
                    painter.shapes(DIM, [Primitive::WireCircle { center, radius: 6.0, thickness: 1.5, segments: 16 }])
                }
            }
        }
    }
}
