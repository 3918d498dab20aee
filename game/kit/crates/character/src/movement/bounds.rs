//! Projects a wanted motion onto what a set of contact planes allows.

use magpie_core::space::{Vec3, across};

/// Allows the vectors that go at least `least` along `normal`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bound {
    pub normal: Vec3,
    pub least: f32,
}

/// As many as one tick can need.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bounds {
    all: [Bound; 10],
    count: usize,
}

impl FromIterator<Vec3> for Bounds {
    /// Surfaces with these normals, which she touches.
    fn from_iter<Normals: IntoIterator<Item = Vec3>>(normals: Normals) -> Self {
        let mut bounds = Self::default();
        normals.into_iter().for_each(|normal| bounds.add(normal, 0.0));
        bounds
    }
}

impl Bounds {
    pub fn add(&mut self, normal: Vec3, least: f32) {
        if let Some(slot) = self.all.get_mut(self.count) {
            *slot = Bound { normal, least };
            self.count += 1;
        }
    }

    /// The allowed vector that is nearest to `wish`, if any is allowed. It is exact, so that she is still in a corner.
    pub fn nearest(&self, wish: Vec3) -> Option<Vec3> {
        let (all, mut best) = (&self.all[..self.count], wish);
        let lack = |bound: &Bound, at: Vec3| bound.least - bound.normal.dot(&at);
        let breaks = |bound: &Bound, at: Vec3| lack(bound, at) > 1e-7 + 2e-6 * (wish.norm() + at.norm());
        // If the best so far breaks one more bound, the new best lies on that bound.
        for (index, face) in all.iter().enumerate() {
            if !breaks(face, best) {
                continue;
            }
            let on_face = wish + face.normal * lack(face, wish);
            best = on_face;
            for (index, edge) in all[..index].iter().enumerate() {
                let inwards = across(edge.normal, face.normal);
                if !breaks(edge, best) || (edge.normal - face.normal).norm() < 1e-4 {
                    continue;
                }
                let width = Some(inwards.norm_squared()).filter(|width| *width > 1e-9)?;
                best = on_face + inwards * lack(edge, on_face) / width;
                let crease = face.normal.cross(&edge.normal);
                for corner in &all[..index] {
                    if breaks(corner, best) {
                        let rate = Some(corner.normal.dot(&crease)).filter(|rate| rate.abs() > 1e-7)?;
                        best += crease * lack(corner, best) / rate;
                    }
                }
                if all[..index].iter().any(|corner| breaks(corner, best)) {
                    return None;
                }
            }
        }
        Some(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng, rngs::StdRng};

    #[test]
    fn nothing_that_is_allowed_is_nearer() {
        let (mut dice, mut solved) = (StdRng::seed_from_u64(4), 0);
        let mut any = || Vec3::from_fn(|_, _| dice.random_range(-1.0..1.0));
        for round in 0..600 {
            let (mut bounds, wish) = (Bounds::default(), any());
            (0..=round % 6)
                .for_each(|_| bounds.add(any().normalize(), if round % 5 < 2 { 0.0 } else { any().x / 3.0 }));
            let allows = |at: Vec3, spare: f32| bounds.all.iter().all(|it| it.normal.dot(&at) >= it.least - spare);
            let best = bounds.nearest(wish);
            assert!(best.is_none_or(|best| allows(best, 1e-4 * (1.0 + best.norm()))), "{bounds:?}");
            for other in (0..200).map(|_| any()).filter(|other| allows(*other, 0.0)) {
                assert!(best.is_some_and(|best| (best - wish).norm() <= (other - wish).norm() + 1e-4), "{bounds:?}");
            }
            solved += u32::from(best.is_some_and(|best| best != wish));
        }
        assert!(solved > 300);
    }
}
