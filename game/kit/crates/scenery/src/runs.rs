//! Dividing a surface into runs: short lists of triangles that lie close together.

use fyrox::{
    core::math::{TriangleDefinition, aabb::AxisAlignedBoundingBox as Bounds},
    fxhash::{FxHashMap, hash64},
    scene::mesh::{
        buffer::{VertexAttributeUsage, VertexReadTrait},
        surface::SurfaceData,
    },
};
use magpie_core::space::Vec3;

/// The most triangles in a run.
const LONGEST: usize = 256;

/// Triangles that hang together, or a part of so many that they are too long for a run.
struct Shell {
    triangles: Vec<TriangleDefinition>,
    centre: Vec3,
}

/// The triangles of each, and whether they are the outsides of closed shapes.
pub fn runs_of(data: &SurfaceData) -> Vec<(Vec<TriangleDefinition>, bool)> {
    let read = data.vertex_buffer.iter().map(|it| it.read_3_f32(VertexAttributeUsage::Position).unwrap_or_default());
    let (points, mut places) = (Vec::from_iter(read), FxHashMap::default());
    // Vertices that are at one place count as the first of them.
    let firsts =
        Vec::from_iter((0..).zip(&points).map(|(index, it)| *places.entry(it.map(f32::to_bits)).or_insert(index)));
    let is_sound = |it: &&TriangleDefinition| {
        it.0.iter().all(|it| points.get(*it as usize).is_some_and(|it| it.sum().is_finite()))
    };
    let middle = |it: &TriangleDefinition| it.0.iter().map(|corner| points[*corner as usize]).sum::<Vec3>() / 3.0;
    let shell_of = |triangles: &[TriangleDefinition]| Shell {
        centre: triangles.iter().map(middle).sum::<Vec3>() / triangles.len() as f32,
        triangles: triangles.to_vec(),
    };
    let mut sorts = [Vec::new(), Vec::new()];
    for mut whole in connected(data.geometry_buffer.iter().filter(is_sound), &firsts) {
        let is_closed = whole.len() <= LONGEST && is_closed(&whole, &firsts, &points);
        split(&mut whole, &|part| part.len() > LONGEST, &middle, &mut |part| {
            sorts[usize::from(is_closed)].push(shell_of(part))
        });
    }
    let mut runs = Vec::new();
    for (shells, is_closed) in sorts.iter_mut().zip([false, true]) {
        let is_too_long = |shells: &[Shell]| shells.iter().map(|it| it.triangles.len()).sum::<usize>() > LONGEST;
        split(shells, &is_too_long, &|shell| shell.centre, &mut |shells| {
            runs.push((shells.iter().flat_map(|it| &it.triangles).copied().collect(), is_closed));
        });
    }
    runs
}

fn connected<'a>(
    triangles: impl Iterator<Item = &'a TriangleDefinition>,
    firsts: &[u32],
) -> Vec<Vec<TriangleDefinition>> {
    fn leader_of(mut vertex: u32, leaders: &mut [u32]) -> u32 {
        while leaders[vertex as usize] != vertex {
            leaders[vertex as usize] = leaders[leaders[vertex as usize] as usize];
            vertex = leaders[vertex as usize];
        }
        vertex
    }
    let (triangles, mut leaders) = (Vec::from_iter(triangles), firsts.to_vec());
    for triangle in &triangles {
        let [a, b, c] = triangle.0.map(|corner| leader_of(corner, &mut leaders));
        (leaders[b as usize], leaders[c as usize]) = (a, a);
    }
    let (mut indices, mut shells) = (FxHashMap::default(), Vec::<Vec<_>>::new());
    for triangle in triangles {
        let index = *indices.entry(leader_of(triangle.0[0], &mut leaders)).or_insert(shells.len());
        shells.resize_with(shells.len().max(index + 1), Vec::new);
        shells[index].push(*triangle);
    }
    shells
}

/// Whether each edge is gone along both ways, and the faces look outwards.
fn is_closed(triangles: &[TriangleDefinition], firsts: &[u32], points: &[Vec3]) -> bool {
    let (mut balance, mut volume, origin) = (0u64, 0.0, points[triangles[0].0[0] as usize]);
    // Squared, since a hash that is nearly linear would cancel round any loop.
    let mark = |from: u32, to: u32| hash64(&(from, to)).rotate_left(29).wrapping_pow(2);
    for triangle in triangles {
        let [a, b, c] = triangle.0.map(|corner| firsts[corner as usize]);
        for (from, to) in [(a, b), (b, c), (c, a)] {
            balance = balance.wrapping_add(mark(from, to)).wrapping_sub(mark(to, from));
        }
        let [a, b, c] = triangle.0.map(|corner| points[corner as usize] - origin);
        volume += a.dot(&b.cross(&c));
    }
    balance == 0 && volume > 0.0
}

/// Halves the items along their longest side until no part `is_too_long`, and visits each part in turn.
pub fn split<T>(
    items: &mut [T],
    is_too_long: &impl Fn(&[T]) -> bool,
    place: &impl Fn(&T) -> Vec3,
    visit: &mut impl FnMut(&[T]),
) {
    if items.len() > 1 && is_too_long(items) {
        let mut bounds = Bounds::default();
        items.iter().for_each(|item| bounds.add_point(place(item)));
        let (axis, half) = ((bounds.max - bounds.min).imax(), items.len() / 2);
        items.select_nth_unstable_by(half, |one, other| place(one)[axis].total_cmp(&place(other)[axis]));
        let (low, high) = items.split_at_mut(half);
        split(low, is_too_long, place, visit);
        split(high, is_too_long, place, visit);
    } else if !items.is_empty() {
        visit(items);
    }
}
