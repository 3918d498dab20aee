//! How a watcher's cone is drawn: a pool of light on the floor, and a short beam from its eye.

use super::{
    Watcher,
    cone::{Cone, PARTS_SEEN},
};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    scene::mesh::{Mesh, RenderPath, vertex::StaticVertex},
};
use magpie_core::{
    Alertness, Frame, Player, Pose,
    look::{Paint, add_dynamic_mesh, set_visible, tube},
    space::{DOWN, UP, Vec3, flat, forward},
    tuning::prelude::*,
    world::{Probe, STOPS_THIEF, SceneWorld, World},
};

const SPOKES: usize = 29;
/// Shares of the way from the pool's near edge to its far one, each with how strongly it shows.
const RINGS: [(f32, f32); 6] = [(0.0, RIM), (0.05, 0.13), (0.35, 0.11), (0.65, 0.1), (0.95, 0.1), (1.0, RIM)];
const RIM: f32 = 0.4;
/// The beam's two rings, and then the pool's.
const VERTICES: usize = (2 + RINGS.len()) * SPOKES;
/// The share of its range that the beam shows.
const BEAM: f32 = 0.2;
/// The pool follows a floor that rises by no more metres than this from one ring to the next. It follows one that falls
/// further only where she would be seen down there.
const STEP: f32 = 0.7;
/// Metres above the floor, which clears rugs.
const LIFT: f32 = 0.075;
/// No cone is drawn that is more metres than this from the camera.
const DRAWN_WITHIN: f32 = 35.0;

/// A vertex's texture coordinates are how far out it is, and how strongly it shows.
fn vertex(place: Vec3, out: f32, strength: f32) -> StaticVertex {
    StaticVertex::from_pos_uv(place, Vector2::new(out, strength))
}

fn shape_beam(cone: &Cone, world: &dyn World, vertices: &mut [StaticVertex]) {
    let length = world.room(Probe::Ray, cone.apex, cone.ray(0.0, 0.0) * cone.range * BEAM);
    for spoke in 0..SPOKES {
        vertices[spoke] = vertex(cone.apex, 0.0, 0.22);
        vertices[SPOKES + spoke] = vertex(cone.apex + cone.ray(1.0, spoke as f32 / SPOKES as f32) * length, BEAM, 0.0);
    }
}

/// It covers where one of this `height` would be seen, on the floor that is below the watcher.
fn shape_pool(cone: &Cone, height: f32, world: &dyn World, vertices: &mut [StaticVertex]) {
    let drop_at = |out: f32| world.room(Probe::Ray, cone.apex + forward(cone.yaw, 0.0) * out, DOWN * cone.range);
    let drop = Some(drop_at(0.0)).filter(|drop| *drop > height / 2.0).unwrap_or_else(|| drop_at(1.0));
    for spoke in 0..SPOKES {
        let turn = cone.spread() * (2.0 * spoke as f32 / (SPOKES - 1) as f32 - 1.0);
        let (way, patch) = (forward(cone.yaw + turn, 0.0), cone.footprint(turn, drop, height));
        let to_head = way * patch.end + DOWN * (drop - height * PARTS_SEEN[0]);
        let open = world.cast(Probe::Ray, cone.apex, to_head).map(|wall| flat(wall.point - cone.apex).norm() - 0.05);
        let (far, mut floor) = (open.unwrap_or(patch.end), cone.apex.y - drop);
        let near = patch.start.min(far);
        for (ring, (share, strength)) in RINGS.into_iter().enumerate() {
            let out = near + (far - near) * share;
            let spot = flat(cone.apex + way * out);
            let is_watched = |floor: Vec3| PARTS_SEEN.iter().any(|part| cone.holds(floor + UP * height * *part));
            let ground = world.cast(Probe::Ray, spot + UP * (floor + STEP), DOWN * cone.range);
            let ground = ground.filter(|ground| ground.distance <= 2.0 * STEP || is_watched(ground.point));
            // A ray that starts inside something has no normal.
            floor = ground.filter(|ground| ground.normal.y > 0.5).map_or(floor, |ground| ground.point.y);
            let strength = match ground {
                None => 0.0,
                Some(_) if spoke % (SPOKES - 1) == 0 => RIM,
                Some(_) if open.is_some() && ring > 0 => strength.min(RINGS[1].1),
                Some(_) => strength,
            };
            vertices[ring * SPOKES + spoke] = vertex(spot + UP * (floor + LIFT), out / cone.range, strength);
        }
    }
}

/// Each watcher's node, and the mesh of its cone.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
struct Cones {
    watchers: Vec<Handle<Node>>,
    meshes: Vec<Handle<Node>>,
    /// The tallest that she has been, so that the pools do not shrink as she ducks.
    height: f32,
}

pub fn draw_cones(frame: &mut Frame) {
    let Frame { graph, index, player, shown, seconds, .. } = frame;
    frame.states.get_mut::<Cones>().draw(graph, index.all_with::<Watcher>(), player, &shown.pose, *seconds);
}

impl Cones {
    fn draw(&mut self, graph: &mut Graph, scripted: &[Handle<Node>], player: &Player, view: &Pose, seconds: f32) {
        self.height = self.height.max(player.height);
        for (watcher, mesh) in self.watchers.iter().zip(&self.meshes) {
            if !scripted.contains(watcher) {
                set_visible(graph, *mesh, false);
            }
        }
        for &node in scripted {
            let Some(watcher) = graph.try_get_node(node).ok().and_then(|node| node.try_get_script::<Watcher>()) else {
                continue;
            };
            let (watcher, mesh) = (watcher.clone(), self.mesh_of(node, graph));
            watcher.show_mood(graph, view.yaw);
            let is_in_view = |cone: &Cone| {
                let gap = cone.apex - view.position();
                gap.norm() < DRAWN_WITHIN + cone.range && gap.dot(&view.forward()) > -cone.range
            };
            let cone = watcher.cone(graph).filter(|cone| graph[node].global_visibility() && is_in_view(cone));
            set_visible(graph, mesh, cone.is_some());
            if let Some((cone, mesh)) = cone.zip(graph.try_get_of_type::<Mesh>(mesh).ok()) {
                paint(mesh, watcher.alertness(), seconds);
                let mut data = mesh.surfaces()[0].data_ref().data_ref();
                if let Ok(vertices) = data.vertex_buffer.modify().cast_data_mut() {
                    let (world, (beam, pool)) =
                        (SceneWorld::plain(graph, STOPS_THIEF, player.node), vertices.split_at_mut(2 * SPOKES));
                    shape_beam(&cone, &world, beam);
                    shape_pool(&cone, self.height, &world, pool);
                }
            }
        }
    }

    fn mesh_of(&mut self, watcher: Handle<Node>, graph: &mut Graph) -> Handle<Node> {
        if let Some(index) = self.watchers.iter().position(|known| *known == watcher) {
            return self.meshes[index];
        }
        // The pool is a tube that is slit open.
        let is_whole = |(index, _): &(usize, _)| index / 2 % SPOKES != SPOKES - 1;
        let pool = tube(2..1 + RINGS.len(), SPOKES).enumerate().filter(is_whole).map(|(_, triangle)| triangle);
        let mesh =
            add_dynamic_mesh("Cone", VERTICES, tube(0..1, SPOKES).chain(pool), Paint::beam(), graph.get_root(), graph);
        graph[mesh].set_cast_shadows(false);
        graph[mesh.to_variant::<Mesh>()].set_render_path(RenderPath::Forward);
        self.watchers.push(watcher);
        self.meshes.push(mesh);
        mesh
    }
}

/// Each state has its own colour and its own pattern.
fn paint(mesh: &Mesh, alertness: Alertness, seconds: f32) {
    let (colour, bands, speed) = match alertness {
        Alertness::Calm => (Color::opaque(255, 84, 84), 0.0f32, 0.0),
        Alertness::Suspicious => (Color::opaque(255, 200, 60), 3.0, 0.8),
        Alertness::Searching => (Color::opaque(255, 130, 40), 6.0, -1.2),
        _ => (Color::opaque(255, 20, 20), 9.0, 2.5),
    };
    let mut material = mesh.surfaces()[0].material().data_ref();
    material.set_property("color", colour);
    material.set_property("bands", bands);
    material.set_property("shift", (seconds * speed).fract());
}
