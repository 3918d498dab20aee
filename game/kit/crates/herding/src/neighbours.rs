//! Who is near whom, at a cost that grows with the flock and not with its square.

use magpie_core::space::Vec3;

/// The side of a cell, and so the furthest that a neighbour is sure to be found, in metres.
pub const RANGE: f32 = 2.5;
const NOBODY: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub struct Neighbours {
    /// For each bucket of cells, its first member.
    firsts: Vec<u32>,
    /// For each member, its cell and the next in its bucket.
    members: Vec<([i32; 2], u32)>,
}

fn cell_of(point: Vec3) -> [i32; 2] {
    [point.x, point.z].map(|metres| (metres / RANGE).floor() as i32)
}

impl Neighbours {
    fn bucket(&self, [x, z]: [i32; 2]) -> usize {
        x.wrapping_mul(73_856_093).wrapping_add(z.wrapping_mul(19_349_663)) as usize & (self.firsts.len() - 1)
    }

    pub fn sort(&mut self, points: impl ExactSizeIterator<Item = Vec3>) {
        self.firsts.clear();
        self.firsts.resize((2 * points.len()).next_power_of_two(), NOBODY);
        self.members.clear();
        for (index, cell) in (0..).zip(points.map(cell_of)) {
            let bucket = self.bucket(cell);
            self.members.push((cell, std::mem::replace(&mut self.firsts[bucket], index)));
        }
    }

    /// Calls `visit` with all within `RANGE`, and some that are further.
    pub fn round(&self, point: Vec3, mut visit: impl FnMut(usize)) {
        let [x, z] = cell_of(point);
        for cell in (0..9).map(|index| [x.wrapping_add(index % 3 - 1), z.wrapping_add(index / 3 - 1)]) {
            let mut member = self.firsts[self.bucket(cell)];
            while let Some(&(its_cell, next)) = self.members.get(member as usize) {
                if its_cell == cell {
                    visit(member as usize);
                }
                member = next;
            }
        }
    }
}
