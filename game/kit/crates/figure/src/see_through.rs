//! Her silhouette, wherever something hides her, and the outline of the thing that she can use.
//!
//! She is drawn once more into a depth buffer of her own, with her materials' shadow pass, and
//! that is compared with the scene's. So it needs no special material on her or on the walls.

use fyrox::{
    core::{algebra::Matrix4, color::Color, math::aabb::AxisAlignedBoundingBox, sstorage::ImmutableString},
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::{GpuTextureKind, PixelKind},
    },
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        bundle::{BundleRenderContext, SurfaceInstanceData},
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
    },
};
use magpie_core::{
    Character, Registry,
    overlay::Painter,
    space::{Vec3, bounds_of},
    tuning::prelude::*,
};
use std::{any::TypeId, sync::Arc};

/// Draws a silhouette of this node's meshes, and of those below it, wherever they are hidden.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7a0b")]
#[visit(optional)]
pub struct SeeThrough {
    /// The silhouette's colour; its alpha is how much it covers what hides her.
    color: InheritableVariable<Color>,
}

impl Default for SeeThrough {
    fn default() -> Self {
        Self { color: Color::from_rgba(110, 255, 240, 215).into() }
    }
}

impl ScriptTrait for SeeThrough {}

/// Draws silhouettes and outlines.
pub struct SilhouettePass {
    plugin: TypeId,
    registry: Arc<Registry>,
    is_outlined: fn(&Node) -> bool,
    shader: Option<RenderPassContainer>,
    her_depth: Option<((usize, usize), GpuFrameBuffer)>,
}

impl SceneRenderPass for SilhouettePass {
    fn on_ldr_render(&mut self, mut ctx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let mut statistics = RenderPassStatistics::default();
        for (root, node) in ctx.scene.graph.pair_iter() {
            if let Some(script) = node.try_get_script::<SeeThrough>() {
                statistics += self.draw(root, *script.color, 0.0, &mut ctx)?;
            }
            if (self.is_outlined)(node) && node.is_globally_enabled() {
                let pixels = (ctx.observer.viewport.h() as f32 / 240.0).max(2.0);
                statistics += self.draw(root, Painter::GOLD, pixels, &mut ctx)?;
            }
        }
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        self.plugin
    }
}

impl SilhouettePass {
    /// The engine drops it when that `plugin` is reloaded.
    pub fn new(plugin: TypeId, registry: Arc<Registry>, is_outlined: fn(&Node) -> bool) -> Self {
        Self { plugin, registry, is_outlined, shader: None, her_depth: None }
    }

    /// With an `outline` of 0 pixels, a silhouette.
    fn draw(
        &mut self,
        root: Handle<Node>,
        colour: Color,
        outline: f32,
        ctx: &mut SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let (graph, viewport) = (&ctx.scene.graph, ctx.observer.viewport);
        // The rope that she holds would otherwise show as a streak down her back.
        let grip = graph.find_up_map(root, &mut |node| self.registry.roles::<dyn Character>(node).next());
        let rope =
            grip.and_then(|(_, character)| character.grip()).filter(|_| outline == 0.0).unzip().0.unwrap_or(root);
        let is_hers = |instance: &SurfaceInstanceData| {
            graph.find_up(instance.node_handle, &mut |node| [root, rope].contains(&node.handle())).is_some()
        };
        let Some(to_screen) = quad_round(root, ctx) else { return Ok(Default::default()) };
        let her_depth = self.her_depth(ctx)?;
        her_depth.clear(viewport, None, Some(1.0), None);
        let mut statistics = ctx.bundle_storage.render_to_frame_buffer(
            ctx.server,
            ctx.geometry_cache,
            ctx.shader_cache,
            |bundle| bundle.instances.iter().any(is_hers),
            is_hers,
            BundleRenderContext {
                texture_cache: ctx.texture_cache,
                render_pass_name: &ImmutableString::new("DirectionalShadow"),
                frame_buffer: &her_depth,
                viewport,
                uniform_memory_allocator: ctx.uniform_memory_allocator,
                resource_manager: ctx.resource_manager,
                use_pom: false,
                light_position: &Default::default(),
                ambient_light: Default::default(),
                scene_depth: None,
                renderer_resources: ctx.renderer_resources,
            },
        )?;

        let shader = match &mut self.shader {
            Some(shader) => shader,
            none => {
                none.insert(RenderPassContainer::from_str(ctx.server, include_str!("../assets/silhouette.shader"))?)
            }
        };
        let Some(her_depth) = her_depth.depth_attachment() else { return Ok(statistics) };
        let colour = colour.as_frgba();
        let unproject = ctx.observer.position.projection_matrix.try_inverse().unwrap_or_default();
        let properties = PropertyGroup::from([
            property("toScreen", &to_screen),
            property("unproject", &unproject),
            property("color", &colour),
            property("outline", &outline),
        ]);
        let sampler = &ctx.renderer_resources.nearest_clamp_sampler;
        let material = RenderMaterial::from([
            binding("herDepth", (&her_depth.texture, sampler)),
            binding("sceneDepth", (ctx.depth_texture, sampler)),
            binding("properties", &properties),
        ]);
        statistics += shader.run_pass(
            1,
            &ImmutableString::new("Primary"),
            ctx.framebuffer,
            &ctx.renderer_resources.quad,
            viewport,
            &material,
            ctx.uniform_buffer_cache,
            Default::default(),
            None,
        )?;
        Ok(statistics)
    }

    /// A depth buffer of the same size as the scene's.
    fn her_depth(&mut self, ctx: &SceneRenderPassContext) -> Result<GpuFrameBuffer, FrameworkError> {
        let GpuTextureKind::Rectangle { width, height } = ctx.depth_texture.kind() else {
            return Err(FrameworkError::Custom("the scene's depth buffer is not flat".to_owned()));
        };
        if let Some((_, buffer)) = self.her_depth.as_ref().filter(|(size, _)| *size == (width, height)) {
            return Ok(buffer.clone());
        }
        let depth = ctx.server.create_2d_render_target("SilhouetteDepth", PixelKind::D24S8, width, height)?;
        let buffer = ctx.server.create_frame_buffer(Some(Attachment::depth_stencil(depth)), Vec::new())?;
        self.her_depth = Some(((width, height), buffer.clone()));
        Ok(buffer)
    }
}

/// Takes the unit quad to the part of the screen that a node's meshes may cover, if any. In software the rest would cost
/// as much.
fn quad_round(root: Handle<Node>, ctx: &SceneRenderPassContext) -> Option<Matrix4<f32>> {
    /// In metres. A pose reaches past the bones, and a rope past her hands.
    const MARGIN: f32 = 1.0;
    /// In halves of the screen, for an outline.
    const BORDER: f32 = 0.02;
    let mut bounds = bounds_of(&ctx.scene.graph, root);
    bounds.inflate(Vec3::repeat(MARGIN));
    let corners = bounds.corners().map(|corner| ctx.observer.position.view_projection_matrix * corner.push(1.0));
    let shown = match corners.iter().filter(|corner| corner.w > 0.0).count() {
        0 => return None,
        8 => AxisAlignedBoundingBox::from_points(&corners.map(|corner| corner.xyz() / corner.w)),
        // It is partly behind the camera.
        _ => AxisAlignedBoundingBox::from_radius(1.0),
    };
    let [low, high] =
        [shown.min.add_scalar(-BORDER), shown.max.add_scalar(BORDER)].map(|it| it.xy().map(|it| it.clamp(-1.0, 1.0)));
    (low < high).then(|| Matrix4::new_translation(&low.push(0.0)).prepend_nonuniform_scaling(&(high - low).push(0.0)))
}
