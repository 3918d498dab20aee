//! Drawing a batch with no more triangles than a small picture can show. In software each one costs as much as a few
//! dozen pixels, whether it is seen or not.

use crate::batch::{Batch, Run};
use fyrox::{
    core::math::TriangleDefinition,
    scene::mesh::buffer::{VertexAttributeUsage, VertexBuffer, VertexReadTrait},
};
use magpie_core::space::{Vec3, nearest_in};
use meshopt::{SimplifyOptions, VertexDataAdapter};

/// Metres by which the finest simplification may be out. Each other one may be out by twice as much as the last.
const FINEST: f32 = 0.01;
const LEVELS: usize = 10;
/// The share of its area that a run may lose, beyond what is too small to see.
const MOST_LOST: f32 = 0.15;
/// Metres from the eye within which the near plane may cut a shape open.
const NEAR: f32 = 0.5;

/// One frame's.
pub struct Viewpoint {
    pub eye: Vec3,
    /// The error that is allowed for each metre from the eye.
    pub tolerance: f32,
    /// How many more triangles may be simplified in this frame. The rest wait, so that no frame is much longer.
    pub allowance: usize,
}

#[derive(Clone, Debug)]
struct Level {
    triangles: Vec<TriangleDefinition>,
    /// Of each triangle: its normal, as long as its area, and the product of that with any of its points.
    planes: Vec<(Vec3, f32)>,
}

/// What is kept for a batch while it is drawn in this way.
#[derive(Clone, Debug)]
pub struct Simplified {
    /// All that the batch has.
    pub whole: Vec<TriangleDefinition>,
    /// Those of each run, made as they are needed. The first is the run as it is.
    levels: Vec<[Option<Box<Level>>; LEVELS]>,
}

impl Simplified {
    pub fn of(batch: &Batch) -> Self {
        let whole = batch.data.data_ref().geometry_buffer.triangles_ref().to_vec();
        Self { whole, levels: vec![Default::default(); batch.runs.len()] }
    }

    /// Adds those triangles of a run that can be seen.
    pub fn pick(
        &mut self,
        (index, run): (usize, &Run),
        vertices: &VertexBuffer,
        view: &mut Viewpoint,
        picked: &mut Vec<TriangleDefinition>,
    ) {
        let (gap, whole) = ((nearest_in(&run.bounds, view.eye) - view.eye).norm(), &self.whole[run.triangles.clone()]);
        let (levels, wanted) = (&mut self.levels[index], (gap * view.tolerance / FINEST * 2.0).log2() as usize);
        let wanted = wanted.min(LEVELS - 1);
        if levels[wanted].is_none() && view.allowance > 0 {
            view.allowance = view.allowance.saturating_sub(whole.len());
            levels[wanted] = Some(Box::new(Level::of(whole, wanted, vertices)));
        }
        match levels[..=wanted].iter().rev().flatten().next() {
            Some(level) if run.is_closed && gap > NEAR => {
                let facing = level
                    .triangles
                    .iter()
                    .zip(&level.planes)
                    .filter(|(_, (normal, along))| normal.dot(&view.eye) >= *along);
                picked.extend(facing.map(|(triangle, _)| triangle));
            }
            Some(level) => picked.extend_from_slice(&level.triangles),
            None => picked.extend_from_slice(whole),
        }
    }
}

impl Level {
    fn of(whole: &[TriangleDefinition], level: usize, vertices: &VertexBuffer) -> Self {
        let own = Self::with(whole.to_vec(), vertices);
        let Ok(places) = VertexDataAdapter::new(vertices.raw_data(), vertices.vertex_size().into(), 0) else {
            return own;
        };
        // Borders stay, since another run goes on from there.
        let options = SimplifyOptions::LockBorder | SimplifyOptions::PreserveFolds | SimplifyOptions::Prune;
        let options = options | SimplifyOptions::Sparse | SimplifyOptions::ErrorAbsolute;
        let (corners, allowed) = (Vec::from_iter(whole.iter().flat_map(|it| it.0)), error_of(level));
        let mut tries = (1..=level).rev().map(|level| {
            let fewer = meshopt::simplify(&corners, &places, 0, error_of(level), options, None);
            Self::with(fewer.as_chunks().0.iter().copied().map(TriangleDefinition).collect(), vertices)
        });
        // By its measure a thin slab, such as a lit window, is no loss however wide it is.
        let keeps_its_looks = |it: &Self| {
            let specks = (whole.len() - it.triangles.len()) as f32 * allowed.powi(2);
            own.area() - it.area() <= specks.max(MOST_LOST * own.area())
        };
        tries.find(keeps_its_looks).unwrap_or(own)
    }

    fn with(triangles: Vec<TriangleDefinition>, vertices: &VertexBuffer) -> Self {
        let plane_of = |triangle: &TriangleDefinition| {
            let [a, b, c] = triangle.0.map(|corner| position(vertices, corner));
            let normal = (b - a).cross(&(c - a)) / 2.0;
            (normal, normal.dot(&a))
        };
        Self { planes: triangles.iter().map(plane_of).collect(), triangles }
    }

    fn area(&self) -> f32 {
        self.planes.iter().map(|(normal, _)| normal.norm()).sum()
    }
}

fn error_of(level: usize) -> f32 {
    FINEST * 2f32.powi(level as i32 - 1)
}

pub fn position(vertices: &VertexBuffer, index: u32) -> Vec3 {
    vertices.get(index as usize).and_then(|it| it.read_3_f32(VertexAttributeUsage::Position).ok()).unwrap_or_default()
}
