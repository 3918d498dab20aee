//! A watcher's cone, and how it is drawn: a fan of the same rays that it sees by.

use super::Watcher;
use fyrox::{
    core::{algebra::Vector2, color::Color},
    scene::mesh::{Mesh, RenderPath, vertex::StaticVertex},
};
use magpie_core::{
    Alertness, Frame, Pose,
    look::{Paint, add_dynamic_mesh, set_visible, tube},
    space::{Vec3, forward, rotation},
    tuning::prelude::*,
    world::{Probe, STOPS_THIEF, SceneWorld, World},
};
use std::f32::consts::TAU;

const SPOKES: usize = 24;
const RINGS: usize = 5;
/// The rings from the middle outwards, then the rim again and the apex, for the side.
const VERTICES: usize = (RINGS + 3) * SPOKES;
/// No cone is drawn that is more metres than this from the camera.
const DRAWN_WITHIN: f32 = 35.0;

#[derive(Clone, Copy)]
pub struct Cone {
    pub apex: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    pub range: f32,
    pub width: f32,
}

impl Cone {
    pub fn holds(&self, point: Vec3) -> bool {
        let gap = point - self.apex;
        gap.norm() < self.range && gap.angle(&forward(self.yaw, self.pitch)).to_degrees() < self.width / 2.0
    }

    /// A direction `out` of the way from its middle to its rim, and `round` of the way round.
    pub fn ray(&self, out: f32, round: f32) -> Vec3 {
        let ((aside, ahead), (up, across)) = ((out * self.width / 2.0).to_radians().sin_cos(), (round * TAU).sin_cos());
        rotation(self.pitch, self.yaw, 0.0) * Vec3::new(aside * across, aside * up, ahead)
    }

    /// A vertex's texture coordinates are how far out it is, and how strongly it shows.
    fn shape(&self, world: &dyn World, vertices: &mut [StaticVertex]) {
        for index in 0..(RINGS + 1) * SPOKES {
            let (out, round) = ((index / SPOKES) as f32 / RINGS as f32, (index % SPOKES) as f32 / SPOKES as f32);
            if out == 0.0 && index > 0 {
                vertices[index] = vertices[0];
                continue;
            }
            let path = self.ray(out, round) * self.range;
            let (end, strength) = match world.cast(Probe::Ray, self.apex, path) {
                Some(hit) => (hit.point + hit.normal * 0.05, 0.3 + 0.25 * out.powi(4)),
                None => (self.apex + path, 0.07),
            };
            vertices[index] = StaticVertex::from_pos_uv(end, Vector2::new(1.0 + out, strength));
        }
        for spoke in 0..SPOKES {
            let rim = vertices[RINGS * SPOKES + spoke].position;
            let along = (rim - self.apex).norm() / self.range;
            vertices[(RINGS + 1) * SPOKES + spoke] = StaticVertex::from_pos_uv(rim, Vector2::new(along, 0.07));
            vertices[(RINGS + 2) * SPOKES + spoke] = StaticVertex::from_pos_uv(self.apex, Vector2::new(0.0, 0.3));
        }
    }
}

/// Each watcher's node, and the mesh of its cone.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
struct Cones {
    watchers: Vec<Handle<Node>>,
    meshes: Vec<Handle<Node>>,
}

pub fn draw_cones(frame: &mut Frame) {
    let Frame { graph, index, player, shown, seconds, .. } = frame;
    frame.states.get_mut::<Cones>().draw(graph, &index.scripted, player.node, &shown.pose, *seconds);
}

impl Cones {
    fn draw(&mut self, graph: &mut Graph, scripted: &[Handle<Node>], player: Handle<Node>, view: &Pose, seconds: f32) {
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
            let cone = watcher.cone(graph).filter(is_in_view);
            set_visible(graph, mesh, cone.is_some());
            if let Some((cone, mesh)) = cone.zip(graph.try_get_of_type::<Mesh>(mesh).ok()) {
                paint(mesh, watcher.alertness(), seconds);
                let mut data = mesh.surfaces()[0].data_ref().data_ref();
                if let Ok(vertices) = data.vertex_buffer.modify().cast_data_mut() {
                    cone.shape(&SceneWorld::plain(graph, STOPS_THIEF, player), vertices);
                }
            }
        }
    }

    fn mesh_of(&mut self, watcher: Handle<Node>, graph: &mut Graph) -> Handle<Node> {
        if let Some(index) = self.watchers.iter().position(|known| *known == watcher) {
            return self.meshes[index];
        }
        let triangles = tube((0..RINGS).chain([RINGS + 1]), SPOKES);
        let mesh = add_dynamic_mesh("Cone", VERTICES, triangles, Paint::beam(), graph.get_root(), graph);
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
        Alertness::Calm => (Color::opaque(255, 96, 96), 0.0f32, 0.0),
        Alertness::Suspicious => (Color::opaque(255, 200, 60), 3.0, 0.8),
        Alertness::Searching => (Color::opaque(255, 130, 40), 6.0, -1.2),
        _ => (Color::opaque(255, 20, 20), 9.0, 2.5),
    };
    let mut material = mesh.surfaces()[0].material().data_ref();
    material.set_property("color", colour);
    material.set_property("bands", bands);
    material.set_property("shift", (seconds * speed).fract());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_drawn_rim_is_the_edge_of_what_it_sees() {
        let cone = Cone { apex: Vec3::new(3.0, 2.0, 1.0), yaw: 130.0, pitch: 25.0, range: 9.0, width: 60.0 };
        for round in [0.0, 0.2, 0.5, 0.9] {
            let at = |out, metres: f32| cone.holds(cone.apex + cone.ray(out, round) * metres);
            assert!(at(0.98, 8.9) && !at(1.02, 8.9) && !at(0.98, 9.1));
        }
    }
}
