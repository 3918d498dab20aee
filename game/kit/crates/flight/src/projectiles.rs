//! The shots that are in the air: a pool of a fixed size, drawn as one mesh for each side.

use super::gun::{Course, Gun, Target};
use fyrox::core::color::Color;
use magpie_core::{
    look::{Paint, add_dynamic_mesh, reshape},
    space::{UP, Vec3, direction},
    tuning::prelude::*,
    world::{Probe, World},
};

/// When it is full, the oldest gives way.
const POOL: usize = 128;
/// A shot is drawn as a dart with these faces, from its tip, three corners and its tail.
const FACES: [[u32; 3]; 6] = [[0, 1, 2], [0, 2, 3], [0, 3, 1], [4, 2, 1], [4, 3, 2], [4, 1, 3]];
const CORNERS: usize = 5;

#[derive(Clone, Copy, Debug, Default, Visit)]
#[visit(optional)]
struct Projectile {
    position: Vec3,
    /// Where it turns, until it has.
    bend: Option<Vec3>,
    way: Vec3,
    speed: f32,
    damage: f32,
    /// In metres. At 0 it is spent.
    range_left: f32,
    /// Of the last tick.
    path: Vec3,
}

/// Those of one side.
#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Projectiles {
    pool: Vec<Projectile>,
    next: u32,
    mesh: Handle<Node>,
}

impl Projectiles {
    pub fn clear(&mut self) {
        self.pool.fill(Projectile::default());
    }

    pub fn fire(&mut self, gun: &Gun, Course { barrel, bend, way }: Course) {
        self.pool.resize(POOL, Projectile::default());
        self.next = (self.next + 1) % POOL as u32;
        let (speed, damage, range_left) = (*gun.speed, *gun.damage / 100.0, *gun.range);
        self.pool[self.next as usize] =
            Projectile { position: barrel, bend: Some(bend), way, speed, damage, range_left, path: Vec3::zeros() };
    }

    /// Each is swept over its whole path, so none passes through anything. `hit` gets a target's index and the damage.
    pub fn step(&mut self, targets: &[Target], world: &dyn World, dt: f32, mut hit: impl FnMut(usize, f32)) {
        for projectile in self.pool.iter_mut().filter(|projectile| projectile.range_left > 0.0) {
            let (start, mut left) = (projectile.position, projectile.speed * dt);
            while left > 0.0 && projectile.range_left > 0.0 {
                let to_bend = projectile.bend.map(|bend| bend - projectile.position).filter(|gap| gap.norm() > 1e-3);
                let (way, length) =
                    to_bend.map_or((projectile.way, left), |gap| (gap.normalize(), gap.norm().min(left)));
                projectile.bend = projectile.bend.filter(|_| to_bend.is_some_and(|gap| gap.norm() > left));
                let room = world.cast(Probe::Ray, projectile.position, way * length).map(|wall| wall.distance);
                let met = targets
                    .iter()
                    .enumerate()
                    .filter_map(|(index, it)| Some((index, it.distance_along(projectile.position, way)?)));
                let met = met
                    .filter(|(_, far)| *far <= room.unwrap_or(length))
                    .min_by(|one, other| one.1.total_cmp(&other.1));
                met.into_iter().for_each(|(index, _)| hit(index, projectile.damage));
                projectile.range_left =
                    if met.is_some() || room.is_some() { 0.0 } else { projectile.range_left - length };
                (projectile.position, left) = (projectile.position + way * length, left - length);
            }
            projectile.path = projectile.position - start;
        }
    }

    /// For a frame `share` of the way through the last tick. Far ones are drawn thicker, so that they still show.
    pub fn draw(&mut self, colour: Color, share: f32, camera: Vec3, graph: &mut Graph) {
        if self.pool.is_empty() {
            return;
        }
        if !graph.is_valid_handle(self.mesh) {
            let faces = (0..POOL as u32)
                .flat_map(|projectile| FACES.map(|face| face.map(|corner| projectile * CORNERS as u32 + corner)));
            self.mesh =
                add_dynamic_mesh("Shots", POOL * CORNERS, faces, Paint::glowing(colour), graph.get_root(), graph);
            graph[self.mesh].set_cast_shadows(false);
        }
        let dart = |projectile: &Projectile| {
            let Some(way) = direction(projectile.path).filter(|_| projectile.range_left > 0.0) else {
                return [Vec3::zeros(); CORNERS];
            };
            let tip = projectile.position - projectile.path * (1.0 - share);
            let aside = direction(way.cross(&UP)).unwrap_or(Vec3::x()) * (0.12 + 0.005 * (tip - camera).norm());
            let (up, waist) = (aside.cross(&way), tip - way * 0.5);
            [tip, waist + up, waist + aside - up / 2.0, waist - aside - up / 2.0, tip - way * 3.5]
        };
        reshape(self.mesh, self.pool.iter().flat_map(dart), graph);
    }
}
