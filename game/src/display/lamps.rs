//! The sun and the nearest lamps, taken from the engine so that one pass can light with them all.

use fyrox::{
    core::{
        algebra::{Vector3, Vector4},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        camera::Camera,
        graph::Graph,
        light::{BaseLight, directional::DirectionalLight, point::PointLight},
        node::Node,
    },
};

pub const MOST_LAMPS: usize = 4;
/// A lamp fades over this many metres before another takes its place.
const FADE: f32 = 2.0;

pub struct Light {
    /// A point or, with a last part of 0, the way to the sun.
    pub place: Vector4<f32>,
    /// Linear, and times its intensity.
    pub colour: Vector3<f32>,
    /// In metres.
    pub reach: f32,
}

/// It hides them for one frame at a time, so that nothing else ever finds them changed.
#[derive(Debug, Default)]
pub struct Lamps {
    hidden: Vec<Handle<Node>>,
}

fn colour_of(light: &BaseLight) -> Vector3<f32> {
    light.color().srgb_to_linear_f32().xyz() * light.intensity()
}

impl Lamps {
    /// The first directional light, and those of the nearest point lights that reach into a camera's view.
    pub fn take(&mut self, camera: Handle<Camera>, graph: &mut Graph) -> Vec<Light> {
        let mut lights = Vec::new();
        let lit = || graph.linear_iter().filter(|node| node.global_visibility() && node.is_globally_enabled());
        if let Some(sun) = lit().find_map(|node| node.cast::<DirectionalLight>()) {
            lights.push(Light {
                place: sun.up_vector().push(0.0),
                colour: colour_of(sun.base_light_ref()),
                reach: f32::INFINITY,
            });
            self.hidden.push(sun.handle());
        }
        // From the camera to the bright part of its light.
        let gap_to =
            |lamp: &PointLight| (lamp.global_position() - graph[camera].global_position()).norm() - lamp.radius() / 2.0;
        let mut lamps = Vec::from_iter(lit().filter_map(|node| node.cast::<PointLight>()));
        lamps.sort_by(|one, other| gap_to(one).total_cmp(&gap_to(other)));
        let first_dark = lamps.get(MOST_LAMPS).map_or(f32::MAX, |lamp| gap_to(lamp));
        let cameras = lit().filter_map(|node| node.cast::<Camera>()).filter(|it| it.is_enabled());
        let views = Vec::from_iter(cameras.map(Camera::frustum));
        for lamp in lamps.iter().take(MOST_LAMPS) {
            let (place, reach) =
                (lamp.global_position(), (lamp.radius() * lamp.local_transform().scale().max()).max(1e-3));
            let colour = colour_of(lamp.base_light_ref()) * ((first_dark - gap_to(lamp)) / FADE).clamp(0.0, 1.0);
            let is_in_view = views.iter().any(|view| view.planes.iter().all(|plane| plane.dot(&place) > -reach));
            lights.extend(is_in_view.then(|| Light { place: place.push(1.0), colour, reach }));
        }
        self.hidden.extend(lamps.iter().map(|lamp| lamp.handle()));
        for &light in &self.hidden {
            graph[light].set_visibility(false);
            graph.update_hierarchical_data_for_descendants(light);
        }
        lights
    }

    pub fn restore(&mut self, graph: &mut Graph) {
        for light in self.hidden.drain(..) {
            if graph.try_get_node_mut(light).map(|light| light.set_visibility(true)).is_ok() {
                graph.update_hierarchical_data_for_descendants(light);
            }
        }
    }
}
