//! The engine blurs the sky for lighting on a scene's first frame and after each resize, even if the scene is not lit by
//! that. In software it takes over a second.

use fyrox::{
    renderer::{FrameTextureKind, Renderer, SceneRenderData},
    scene::{EnvironmentLightingSource, SceneContainer},
};

/// Call it before each frame. It makes the buffers that the renderer is about to make, so as to say that first.
pub fn skip_the_unused(scenes: &SceneContainer, renderer: &mut Renderer) {
    for (handle, scene) in scenes.pair_iter().filter(|(_, scene)| *scene.enabled) {
        let options = &scene.rendering_options;
        let target =
            options.render_target.as_ref().and_then(|it| it.data_ref().as_loaded_ref()?.kind().rectangle_size());
        let size = target.map_or(renderer.get_frame_bounds(), |size| size.cast()).map(|along| along.max(1.0));
        let fits = |it: &SceneRenderData| {
            [it.scene_data.gbuffer.width, it.scene_data.gbuffer.height] == [size.x as i32, size.y as i32]
        };
        if !renderer.scene_data_map.get(&handle).is_some_and(fits)
            && let Ok(buffers) = SceneRenderData::new(&*renderer.server, size, FrameTextureKind::Rectangle)
        {
            renderer.scene_data_map.insert(handle, buffers);
        }
        if let Some(SceneRenderData { scene_data, .. }) = renderer.scene_data_map.get_mut(&handle) {
            scene_data.need_recalculate_convolution = scene_data.environment_map_specular_convolution.is_none()
                && matches!(options.environment_lighting_source, EnvironmentLightingSource::SkyBox);
        }
    }
}
