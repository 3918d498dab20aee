//! The node that draws merged meshes.

use crate::{
    batch::{Batch, Batches, Piece, Run},
    gone::Gone,
    hidden::Shadows,
    simplified::{Simplified, Viewpoint, position},
    vertices::Style,
};
use fyrox::{
    core::{
        Uuid,
        algebra::Matrix4,
        math::{aabb::AxisAlignedBoundingBox as Bounds, frustum::Frustum},
        uuid,
    },
    graphics::ElementRange,
    material::MaterialResource,
    renderer::{
        bundle::{RenderContext, SurfaceInstanceData},
        is_shadow_pass,
    },
    scene::{
        base::{Base, BaseBuilder, Property, PropertyValue},
        mesh::RenderPath,
        node::{NodeTrait, RdcControlFlow},
    },
};
use magpie_core::{
    space::{MERGED_NAMES, Vec3, nearest_in},
    tuning::prelude::*,
    world::Triangle,
};
use std::{
    cell::RefCell,
    ops::{Deref, DerefMut, Range},
    sync::Arc,
};

/// Up to this many triangles that are out of view cost less than another call.
const BRIDGED: usize = 256;
/// Pixels by which simplified scenery may be out.
const TOLERANCE: f32 = 0.8;
/// The most triangles that one node simplifies in a frame.
const ALLOWANCE: usize = 12_000;

/// Draws the meshes that were below its parent, where they were in the world. Each is one of its pieces.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
pub struct Scenery {
    base: Base,
    #[reflect(hidden)]
    #[visit(skip)]
    pub(crate) pieces: Vec<Piece>,
    /// One node has those of the whole scene.
    #[reflect(hidden)]
    #[visit(skip)]
    pub(crate) gone: Vec<Gone>,
    #[reflect(hidden)]
    #[visit(skip)]
    batches: Vec<Batch>,
    #[reflect(hidden)]
    #[visit(skip)]
    bounds: Bounds,
    #[reflect(hidden)]
    #[visit(skip)]
    repainted: Vec<Repainted>,
    /// Those of the picture that it is simplified for.
    #[reflect(hidden)]
    #[visit(skip)]
    rows: Option<u32>,
    /// With where the camera is that they are for.
    #[reflect(hidden)]
    #[visit(skip)]
    shadows: Option<(Vec3, Arc<Shadows>)>,
    /// One for each batch, or none.
    #[reflect(hidden)]
    #[visit(skip)]
    simplified: RefCell<Vec<Simplified>>,
}

/// A piece's triangles in one batch, with a material of their own.
#[derive(Clone, Debug)]
struct Repainted {
    piece: usize,
    batch: usize,
    material: MaterialResource,
}

impl Scenery {
    pub(crate) fn new(batches: Batches, gone: Vec<Gone>) -> Self {
        let (mut base, mut bounds) = (BaseBuilder::new().with_name("Merged scenery").build_base(), Bounds::default());
        let names = PropertyValue::String(gone.iter().flat_map(|it| [&it.name, "\n"]).collect());
        base.set_properties(vec![Property { name: MERGED_NAMES.to_owned(), value: names }]);
        let (pieces, batches) = batches.finish();
        pieces.iter().for_each(|piece| bounds.add_box(piece.bounds));
        Self { base, pieces, gone, batches, bounds, ..Default::default() }
    }

    /// Those of each piece, in the world.
    pub fn piece_bounds(&self) -> impl Iterator<Item = Bounds> {
        self.pieces.iter().map(|piece| piece.bounds)
    }

    /// The transforms of the pieces that were each a [wall](crate::is_a_wall).
    pub fn walls(&self) -> impl Iterator<Item = Matrix4<f32>> {
        self.pieces.iter().filter(|piece| piece.is_a_wall).map(|piece| piece.transform)
    }

    /// Those of a piece, in the world.
    pub fn triangles_of(&self, piece: usize) -> Vec<Triangle> {
        let (mut triangles, simplified) = (Vec::new(), self.simplified.borrow());
        for (index, batch) in self.batches.iter().enumerate() {
            let data = batch.data.data_ref();
            let whole = simplified.get(index).map_or(data.geometry_buffer.triangles_ref(), |it| &it.whole);
            let own = batch.runs.iter().filter(|run| run.piece == piece).flat_map(|run| &whole[run.triangles.clone()]);
            triangles.extend(own.map(|triangle| triangle.0.map(|corner| position(&data.vertex_buffer, corner))));
        }
        triangles
    }

    /// All that it draws with.
    pub fn materials(&self) -> impl Iterator<Item = &MaterialResource> {
        self.batches.iter().map(|batch| &batch.material)
    }

    /// Has a piece drawn apart, with what `paint` makes of each of its materials: of its own, the first time.
    pub fn repaint(&mut self, piece: usize, mut paint: impl FnMut(&mut MaterialResource)) {
        if self.repainted.iter().all(|it| it.piece != piece) {
            let own =
                self.batches.iter().enumerate().filter(|(_, batch)| batch.runs.iter().any(|run| run.piece == piece));
            self.repainted.extend(own.map(|(batch, it)| Repainted { piece, batch, material: it.material.clone() }));
        }
        self.repainted.iter_mut().filter(|it| it.piece == piece).for_each(|it| paint(&mut it.material));
    }

    /// Undoes that.
    pub fn restore(&mut self, piece: usize) {
        self.repainted.retain(|it| it.piece != piece);
    }

    /// The cubes within its large blocks, with the bounds of those. One that has faded hides nothing.
    pub(crate) fn occluders(&self) -> impl Iterator<Item = (Matrix4<f32>, &Bounds)> {
        let whole = (0..).zip(&self.pieces).filter(|(piece, _)| self.repainted.iter().all(|it| it.piece != *piece));
        whole.filter_map(|(_, piece)| Some((piece.occluder?, &piece.bounds)))
    }

    pub(crate) fn simplify_for(&mut self, rows: Option<u32>, shadows: Option<(Vec3, Arc<Shadows>)>) {
        let simplified = self.simplified.get_mut();
        if rows.is_none() {
            for (batch, simplified) in self.batches.iter().zip(simplified.drain(..)) {
                batch.data.data_ref().geometry_buffer.set_triangles(simplified.whole);
            }
        } else if simplified.is_empty() {
            simplified.extend(self.batches.iter().map(Simplified::of));
        }
        (self.rows, self.shadows) = (rows, shadows);
    }

    /// Each range of a batch's triangles that is to be drawn, with its material.
    fn ranges_of<'a>(
        &'a self,
        (index, batch): (usize, &'a Batch),
        shown: &[(usize, &Run)],
        view: &mut Viewpoint,
    ) -> Vec<(Range<usize>, &'a MaterialResource)> {
        let repainted = |run: &Run| self.repainted.iter().find(|it| (it.piece, it.batch) == (run.piece, index));
        let (mut simplified, mut data) = (self.simplified.borrow_mut(), batch.data.data_ref());
        let (mut ranges, mut picked, mut last_number) = (Vec::<(Range<usize>, _)>::new(), Vec::new(), 0);
        for &(number, run) in shown {
            let material = repainted(run).map_or(&batch.material, |it| &it.material);
            let (range, may_join) = match simplified.get_mut(index) {
                Some(simplified) => {
                    let first = picked.len();
                    simplified.pick((number, run), &data.vertex_buffer, view, &mut picked);
                    (first..picked.len(), true)
                }
                None => {
                    (run.triangles.clone(), batch.runs[last_number..number].iter().all(|it| repainted(it).is_none()))
                }
            };
            last_number = number;
            match ranges
                .last_mut()
                .filter(|(last, its)| may_join && *its == material && range.start - last.end <= BRIDGED)
            {
                Some((last, _)) => last.end = range.end,
                None => ranges.push((range, material)),
            }
        }
        if self.rows.is_some() && !picked.is_empty() && picked != data.geometry_buffer.triangles_ref() {
            data.geometry_buffer.set_triangles(picked);
        }
        ranges.retain(|(range, _)| !range.is_empty());
        ranges
    }
}

/// The engine's own test tries every corner against every plane.
pub(crate) fn reaches_into(bounds: &Bounds, frustum: &Frustum) -> bool {
    let (centre, half) = (bounds.center(), bounds.half_extents());
    frustum.planes.iter().all(|plane| plane.dot(&centre) + plane.normal.abs().dot(&half) >= 0.0)
}

impl NodeTrait for Scenery {
    fn local_bounding_box(&self) -> Bounds {
        self.bounds
    }

    fn world_bounding_box(&self) -> Bounds {
        self.bounds
    }

    fn id(&self) -> Uuid {
        uuid!("6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7f30")
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        let (frustum, observer) = (ctx.frustum, ctx.observer_position);
        let shadows = self.shadows.as_ref().filter(|(eye, _)| *eye == observer.translation);
        let is_in_view = |bounds: &Bounds| {
            frustum.is_none_or(|frustum| reaches_into(bounds, frustum))
                && !shadows.is_some_and(|(_, it)| it.hide(bounds))
        };
        let is_for_shadows = is_shadow_pass(ctx.render_pass_name);
        if !self.should_be_rendered(None, ctx.render_mask)
            || !is_in_view(&self.bounds)
            || is_for_shadows && self.rows.is_some()
        {
            return RdcControlFlow::Continue;
        }
        // With no perspective, what is far is no smaller.
        let pixel =
            -observer.projection_matrix.m43 * 2.0 / observer.projection_matrix.m22 / self.rows.unwrap_or(1) as f32;
        let mut view = Viewpoint { eye: observer.translation, tolerance: TOLERANCE * pixel, allowance: ALLOWANCE };
        for (index, batch) in self.batches.iter().enumerate().filter(|(_, it)| it.casts_shadows || !is_for_shadows) {
            let shown = Vec::from_iter(batch.runs.iter().enumerate().filter(|(_, run)| is_in_view(&run.bounds)));
            let gaps = shown.iter().map(|(_, run)| (nearest_in(&run.bounds, view.eye) - view.eye).norm());
            // What is cheap comes first, and then what is near, so that few pixels are shaded twice.
            let order = match batch.style {
                Style::Plain { .. } => 0,
                Style::Storybook => 1 + u64::from((gaps.fold(f32::MAX, f32::min) * 100.0) as u32),
            };
            for (triangles, material) in self.ranges_of((index, batch), &shown, &mut view) {
                let element_range = ElementRange::Specific { offset: triangles.start, count: triangles.len() };
                let instance = SurfaceInstanceData { element_range, node_handle: self.handle(), ..Default::default() };
                ctx.storage.push(&batch.data, material, RenderPath::Deferred, order, instance);
            }
        }
        RdcControlFlow::Continue
    }
}

impl Deref for Scenery {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for Scenery {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}
