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
        pivot::Pivot,
        sound::Sound,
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

/// It hides them by their global visibility alone, which the next update works out anew, so no script finds them changed.
#[derive(Debug, Default)]
pub struct Lamps {
    hidden: Vec<Handle<Node>>,
}

fn colour_of(light: &BaseLight) -> Vector3<f32> {
    light.color().srgb_to_linear_f32().xyz() * light.intensity()
}

/// Whether hiding it would hide something else.
pub fn holds_what_is_drawn(node: &Node, graph: &Graph) -> bool {
    let is_drawn = |it: &Node| it.cast::<Pivot>().is_none() && it.cast::<Sound>().is_none();
    (node.is_directional_light() || node.is_point_light())
        && graph.traverse_iter(node.handle()).skip(1).any(|(_, below)| is_drawn(below))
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
            graph[light].set_visibility(true);
        }
        lights
    }

    pub fn restore(&mut self, graph: &mut Graph) {
        for light in self.hidden.drain(..) {
            if graph.is_valid_handle(light) {
                graph.update_hierarchical_data_for_descendants(light);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::scene::{
        base::BaseBuilder,
        camera::CameraBuilder,
        light::{BaseLightBuilder, directional::DirectionalLightBuilder},
    };

    #[test]
    fn the_sun_is_hidden_from_the_renderer_and_not_from_scripts() {
        let (graph, mut lamps) = (&mut Graph::new(), Lamps::default());
        let camera = CameraBuilder::new(BaseBuilder::new()).build(graph);
        let sun = DirectionalLightBuilder::new(BaseLightBuilder::new(BaseBuilder::new())).build(graph);
        graph.update_hierarchical_data();
        assert_eq!(lamps.take(camera, graph).len(), 1);
        assert!(graph[sun].visibility() && !graph[sun].global_visibility());
        lamps.restore(graph);
        assert!(graph[sun].global_visibility());
    }
}
