//! Gathering meshes into a few buffers, in short runs that can each be left out of a frame.

use crate::{
    runs::{runs_of, split},
    vertices::{Colours, Look, Style},
};
use fyrox::{
    core::{
        algebra::Matrix4,
        math::{Matrix4Ext, TriangleDefinition, aabb::AxisAlignedBoundingBox as Bounds},
    },
    fxhash::FxHashMap,
    material::MaterialResource,
    scene::{
        mesh::{
            Mesh, RenderPath,
            buffer::{BytesStorage, TriangleBuffer, VertexBuffer},
            surface::{CUBE, Surface, SurfaceData, SurfaceResource},
        },
        node::{Node, NodeTrait},
    },
};
use magpie_core::{
    look::Pattern,
    space::Vec3,
    world::{Layer, Solid},
};
use std::ops::Range;

/// A block hides enough to count if its largest face has this many square metres.
const OCCLUDING_AREA: f32 = 6.0;
/// Metres by which an occluder lies within its block, so that it never hides what is on that.
const INSET: f32 = 0.02;

/// What was one mesh.
#[derive(Clone, Debug)]
pub struct Piece {
    /// In the world.
    pub bounds: Bounds,
    pub own_bounds: Bounds,
    pub transform: Matrix4<f32>,
    /// That of its first surface.
    pub pattern: Option<Pattern>,
    pub is_a_wall: bool,
    /// A cube within it that hides all behind, by its transform.
    pub occluder: Option<Matrix4<f32>>,
}

/// Triangles of one piece that lie close together.
#[derive(Clone, Debug)]
pub struct Run {
    pub bounds: Bounds,
    pub piece: usize,
    pub triangles: Range<usize>,
    /// They are the outsides of closed shapes, so their backs cannot be seen from beyond its bounds.
    pub is_closed: bool,
}

/// What can be drawn with one call.
#[derive(Clone, Debug)]
pub struct Batch {
    pub style: Style,
    pub casts_shadows: bool,
    pub material: MaterialResource,
    /// It has all the triangles, unless the batch is being simplified.
    pub data: SurfaceResource,
    /// In the order of their triangles.
    pub runs: Vec<Run>,
}

/// A batch in the making.
struct Draft {
    look: Look,
    material: MaterialResource,
    bytes: Vec<u8>,
    vertex_count: u32,
    triangles: Vec<TriangleDefinition>,
    runs: Vec<Run>,
}

#[derive(Default)]
pub struct Batches {
    pieces: Vec<Piece>,
    drafts: Vec<Draft>,
    by_look: FxHashMap<Look, usize>,
    /// By the key of the surface's data, which instances share.
    runs: FxHashMap<u64, Vec<(Vec<TriangleDefinition>, bool)>>,
}

impl Batches {
    /// False if it cannot be merged, or has more triangles than there is `room` for.
    pub fn take_in(&mut self, node: &Node, room: &mut usize) -> bool {
        let Some(mesh) = node.cast::<Mesh>() else { return false };
        let looks = Option::<Vec<_>>::from_iter(mesh.surfaces().iter().map(|it| Look::of(it, mesh.cast_shadows())));
        let is_drawn = mesh.visibility() && mesh.render_path() == RenderPath::Deferred;
        let Some(looks) = looks.filter(|looks| is_drawn && !looks.is_empty()) else { return false };
        let triangles = mesh.surfaces().iter().map(|it| it.data_ref().data_ref().geometry_buffer.len()).sum();
        let Some(left) = room.checked_sub(triangles) else { return false };
        *room = left;
        let (own_bounds, transform) = (mesh.local_bounding_box(), mesh.global_transform());
        for (surface, look) in mesh.surfaces().iter().zip(looks) {
            self.add(surface, look, &transform);
        }
        let occluder = occluder_in(&transform).filter(|_| is_a_block(mesh));
        let pattern = Pattern::of(mesh.surfaces()[0].material());
        self.pieces.push(Piece {
            bounds: own_bounds.transform(&transform),
            own_bounds,
            transform,
            pattern,
            is_a_wall: is_a_wall(node),
            occluder,
        });
        true
    }

    fn add(&mut self, surface: &Surface, look: Look, place: &Matrix4<f32>) {
        let material = surface.material();
        let index = *self.by_look.entry(look).or_insert_with(|| {
            let (material, (bytes, vertex_count, triangles, runs)) =
                (look.style.material(material), Default::default());
            self.drafts.push(Draft { look, material, bytes, vertex_count, triangles, runs });
            self.drafts.len() - 1
        });
        // First, since the renderer locks a material and then the data, and may be at work on another thread.
        let colours = Colours::of(&material.data_ref());
        let (draft, data) = (&mut self.drafts[index], surface.data_ref().data_ref());
        let points = look.style.write(&data.vertex_buffer, colours, place, &mut draft.bytes);
        let is_mirrored = place.basis().determinant() < 0.0;
        for (run, is_closed) in self.runs.entry(surface.data_ref().key()).or_insert_with(|| runs_of(&data)).iter() {
            let (mut bounds, first) = (Bounds::default(), draft.triangles.len());
            run.iter().flat_map(|it| it.0).for_each(|corner| bounds.add_point(points[corner as usize]));
            let wound =
                run.iter().map(|&TriangleDefinition([a, b, c])| if is_mirrored { [a, c, b] } else { [a, b, c] });
            draft.triangles.extend(wound.map(|corners| TriangleDefinition(corners.map(|it| it + draft.vertex_count))));
            let (piece, triangles) = (self.pieces.len(), first..draft.triangles.len());
            draft.runs.push(Run { bounds, piece, triangles, is_closed: *is_closed });
        }
        draft.vertex_count += points.len() as u32;
    }

    pub fn finish(self) -> (Vec<Piece>, Vec<Batch>) {
        (self.pieces, self.drafts.into_iter().filter_map(Draft::finish).collect())
    }
}

impl Draft {
    /// Runs that lie close together are stored together, so that those in view make few calls.
    fn finish(mut self) -> Option<Batch> {
        let (mut triangles, mut runs) = (Vec::with_capacity(self.triangles.len()), Vec::new());
        split(&mut self.runs, &|_| true, &|run| run.bounds.center(), &mut |run| {
            let first = triangles.len();
            triangles.extend_from_slice(&self.triangles[run[0].triangles.clone()]);
            runs.push(Run { triangles: first..triangles.len(), ..run[0].clone() });
        });
        let Look { style, casts_shadows, .. } = self.look;
        self.bytes.shrink_to_fit();
        let vertices =
            VertexBuffer::new_with_layout(&style.layout(), self.vertex_count as usize, BytesStorage::new(self.bytes));
        let data = SurfaceResource::new_embedded(SurfaceData::new(vertices.ok()?, TriangleBuffer::new(triangles)));
        Some(Batch { style, casts_shadows, material: self.material, data, runs })
    }
}

/// The transform of a cube just inside a block, if that is large enough.
fn occluder_in(block: &Matrix4<f32>) -> Option<Matrix4<f32>> {
    let size = Vec3::from([block.side(), block.up(), block.look()].map(|axis| axis.norm()));
    (size.product() / size.min() >= OCCLUDING_AREA && size.min() > 4.0 * INSET)
        .then(|| block.prepend_nonuniform_scaling(&size.map(|along| 1.0 - 2.0 * INSET / along)))
}

/// Whether it is an opaque block that stops the camera, so that nothing is ever seen through it.
pub fn is_a_wall(node: &Node) -> bool {
    node.try_get_script::<Solid>().is_some_and(|it| *it.layer == Layer::Solid) && node.cast().is_some_and(is_a_block)
}

fn is_a_block(mesh: &Mesh) -> bool {
    mesh.render_path() == RenderPath::Deferred && mesh.surfaces().iter().any(|it| *it.data_ref() == CUBE.resource())
}
