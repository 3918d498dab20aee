//! Lights only the nearest lamps. In software each one in view costs a pass over the whole picture.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, SceneContainer, camera::Camera, light::point::PointLight},
};

const MOST_LIT: usize = 4;
/// A lamp fades over this many metres before another takes its place.
const FADE: f32 = 2.0;

/// It dims them for one frame at a time, so that nothing else ever finds them changed.
#[derive(Debug, Default)]
pub struct Lamps {
    scene: Handle<Scene>,
    /// Each with its own intensity, and the gap from the camera to the bright part of its light.
    dimmed: Vec<(Handle<PointLight>, f32, f32)>,
}

impl Lamps {
    pub fn dim(&mut self, scene: Handle<Scene>, scenes: &mut SceneContainer) {
        self.restore(scenes);
        let Ok(Scene { graph, .. }) = scenes.try_get_mut(scene) else { return };
        let camera = graph.linear_iter().filter_map(|node| node.cast::<Camera>()).find(|camera| camera.is_enabled());
        let Some(eye) = camera.map(|camera| camera.global_position()) else {
            return;
        };
        let lit = graph.pair_iter().filter(|(_, node)| node.global_visibility() && node.is_globally_enabled());
        self.scene = scene;
        self.dimmed.extend(lit.filter_map(|(node, lamp)| {
            let lamp = lamp.cast::<PointLight>()?;
            let gap = (lamp.global_position() - eye).norm() - lamp.radius() / 2.0;
            Some((node.to_variant(), lamp.base_light_ref().intensity(), gap))
        }));
        self.dimmed.sort_by(|one, other| one.2.total_cmp(&other.2));
        let first_dark = self.dimmed.get(MOST_LIT).map_or(f32::MAX, |(.., gap)| *gap);
        for &(lamp, intensity, gap) in &self.dimmed {
            let share = ((first_dark - gap) / FADE).clamp(0.0, 1.0);
            graph[lamp].base_light_mut().set_intensity(intensity * share);
            graph[lamp].set_visibility(share > 0.0);
            graph.update_hierarchical_data_for_descendants(lamp);
        }
    }

    pub fn restore(&mut self, scenes: &mut SceneContainer) {
        for (lamp, intensity, _) in self.dimmed.drain(..) {
            let Ok(Scene { graph, .. }) = scenes.try_get_mut(self.scene) else { return };
            if let Ok(light) = graph.try_get_mut(lamp) {
                light.base_light_mut().set_intensity(intensity);
                light.set_visibility(true);
                graph.update_hierarchical_data_for_descendants(lamp);
            }
        }
    }
}
