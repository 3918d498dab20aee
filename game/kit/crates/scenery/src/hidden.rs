//! Which boxes are behind the large blocks in a view.

use fyrox::core::{
    algebra::Matrix4,
    math::{Matrix4Ext, aabb::AxisAlignedBoundingBox as Bounds},
};
use magpie_core::space::Vec3;

/// Only so many of the blocks that look largest are tried.
const MOST_SHADOWS: usize = 32;

/// All that one block hides from an eye: what is within each of these planes, given as a normal and a distance.
#[derive(Clone, Debug)]
struct Shadow(Vec<(Vec3, f32)>);

#[derive(Clone, Debug, Default)]
pub struct Shadows(Vec<Shadow>);

fn axes_of(block: &Matrix4<f32>) -> [Vec3; 3] {
    [block.side(), block.up(), block.look()]
}

impl Shadows {
    /// Each block is the unit cube under a transform.
    pub fn of(blocks: impl Iterator<Item = Matrix4<f32>>, eye: Vec3) -> Self {
        let apparent_size = |block: &Matrix4<f32>| {
            let ([x, y, z], way) = (axes_of(block), block.position() - eye);
            let area: f32 = [x.cross(&y), y.cross(&z), z.cross(&x)].iter().map(|face| face.dot(&way).abs()).sum();
            area / way.norm().powi(3)
        };
        let mut blocks = Vec::from_iter(blocks.map(|block| (apparent_size(&block), block)));
        blocks.sort_by(|one, other| other.0.total_cmp(&one.0));
        Self(blocks.iter().filter_map(|(_, block)| Shadow::of(block, eye)).take(MOST_SHADOWS).collect())
    }

    pub fn hide(&self, bounds: &Bounds) -> bool {
        let (centre, half) = (bounds.center(), bounds.half_extents());
        self.0
            .iter()
            .any(|Shadow(planes)| planes.iter().all(|(normal, at)| normal.dot(&centre) + normal.abs().dot(&half) < *at))
    }
}

impl Shadow {
    /// None from inside the block.
    fn of(block: &Matrix4<f32>, eye: Vec3) -> Option<Self> {
        let (axes, centre) = (axes_of(block), block.position());
        let own = block.try_inverse()?.transform_point(&eye.into()).coords;
        let faces_the_eye = |axis: usize, side: f32| own[axis] * side > 0.5;
        let outwards = |normal: Vec3, point: Vec3| {
            let normal = if normal.dot(&(centre - point)) > 0.0 { -normal } else { normal };
            (normal, normal.dot(&point))
        };
        let mut planes = Vec::new();
        for (axis, side) in
            (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]).filter(|(axis, side)| faces_the_eye(*axis, *side))
        {
            let (middle, [next, last]) = (centre + axes[axis] * side / 2.0, [1, 2].map(|step| (axis + step) % 3));
            planes.push(outwards(axes[next].cross(&axes[last]), middle));
            // An edge between a face that is seen and one that is not is on its outline.
            for (across, along, end) in [(next, last, -1.0), (next, last, 1.0), (last, next, -1.0), (last, next, 1.0)] {
                let edge = middle + axes[across] * end / 2.0;
                planes.extend((!faces_the_eye(across, end)).then(|| outwards(axes[along].cross(&(edge - eye)), edge)));
            }
        }
        (!planes.is_empty()).then_some(Self(planes))
    }
}
