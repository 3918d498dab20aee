//! The world of a Fyrox scene.

use super::{FixedMesh, Hit, Mobility, Probe, World, ball_sweep};
use crate::space::{Vec3, direction, position_of, transform_of};
use fyrox::{
    core::{
        algebra::{Isometry3, Point3, UnitQuaternion},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        collider::{BitMask, Collider, ColliderShape, InteractionGroups},
        graph::{
            Graph,
            physics::{Intersection, QueryFilter, QueryResultsStorage, RayCastOptions, Shape, TOI},
        },
        mesh::Mesh,
        node::Node,
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use rapier3d::geometry::{Ball, Capsule};
use std::{cell::RefCell, cmp::Ordering};

/// As far as it got.
#[derive(Clone, Copy, Debug)]
pub struct Cast {
    pub from: Vec3,
    pub to: Vec3,
    pub is_stopped: bool,
    pub groups: u32,
}

pub struct SceneWorld<'a> {
    pub graph: &'a Graph,
    /// Only members of these collision groups count.
    pub groups: u32,
    /// The character itself: its colliders are never in its way.
    pub ignored: Handle<Node>,
    /// The bodies that move by themselves.
    pub driven: &'a [Handle<Node>],
    /// Balls are cast against these copies, and not against their colliders.
    pub copies: &'a [FixedMesh],
    /// Where casts are noted, while someone wants to see them.
    pub log: Option<&'a RefCell<Vec<Cast>>>,
}

impl<'a> SceneWorld<'a> {
    /// For a few casts outside a tick.
    pub fn plain(graph: &'a Graph, groups: u32, ignored: Handle<Node>) -> Self {
        Self { graph, groups, ignored, driven: &[], copies: &[], log: None }
    }
}

impl SceneWorld<'_> {
    fn groups(&self) -> InteractionGroups {
        InteractionGroups::new(BitMask(u32::MAX), BitMask(self.groups))
    }

    fn counts(&self, collider: &Collider) -> bool {
        let mut ancestor = collider.parent();
        while let Ok(node) = self.graph.try_get_node(ancestor) {
            if ancestor == self.ignored {
                return false;
            }
            ancestor = node.parent();
        }
        !collider.is_sensor()
    }

    fn hit(&self, collider: Handle<Node>, distance: f32, point: Vec3, normal: Vec3) -> Hit {
        let body = self.graph[collider].parent();
        let mobility = match self.graph.try_get_of_type::<RigidBody>(body).map(RigidBody::body_type) {
            Ok(RigidBodyType::Dynamic) => Mobility::Loose,
            Ok(RigidBodyType::Static) | Err(_) => Mobility::Fixed,
            Ok(_) => Mobility::Driven,
        };
        Hit { distance, point, normal, body, mobility }
    }

    fn first_hit(&self, probe: Probe, from: Vec3, path: Vec3) -> Option<Hit> {
        let (way, length) = (direction(path)?, path.norm());
        let (copies, in_copy) = match probe {
            Probe::Ray => return self.cast_ray(from, way, length),
            Probe::Ball(radius) => {
                (self.copies, self.cast_through_copies(ball_sweep::Ball { from, way, radius }, length))
            }
            Probe::Capsule { .. } => (&[][..], None),
        };
        let sweep = Sweep { probe, from, way, length: in_copy.map_or(length, |hit| hit.distance), touch_counts: false };
        let has_no_copy = |collider: &Collider| copies.iter().all(|mesh| mesh.collider != collider.handle());
        let Some((collider, impact)) = self.cast_shape(sweep, has_no_copy) else { return in_copy };
        let normal = Some(impact.normal1.into_inner()).filter(|normal| normal.x.is_finite()).unwrap_or(-way);
        Some(self.hit(collider, impact.toi, impact.witness1.coords, normal))
    }

    fn cast_through_copies(&self, ball: ball_sweep::Ball, length: f32) -> Option<Hit> {
        let is_in_the_way = |mesh: &&FixedMesh| {
            let collider = self.graph.try_get_of_type::<Collider>(mesh.collider);
            collider.is_ok_and(|collider| {
                collider.collision_groups().memberships.0 & self.groups != 0 && self.counts(collider)
            })
        };
        self.copies.iter().filter(is_in_the_way).fold(None, |nearest: Option<Hit>, mesh| {
            let hit = mesh.cast(ball, nearest.map_or(length, |hit| hit.distance)).map(|(distance, point)| {
                let normal = direction(ball.from + ball.way * distance - point).unwrap_or(-ball.way);
                self.hit(mesh.collider, distance, point, normal)
            });
            hit.or(nearest)
        })
    }

    fn cast_ray(&self, from: Vec3, way: Vec3, length: f32) -> Option<Hit> {
        let mut nearest = Nearest { world: self, found: None };
        let ray = RayCastOptions {
            ray_origin: Point3::from(from),
            ray_direction: way,
            max_len: length,
            groups: self.groups(),
            sort_results: false,
        };
        self.graph.physics.cast_ray(ray, &mut nearest);
        nearest.found.map(|hit| self.hit(hit.collider.to_base(), hit.toi, hit.position.coords, hit.normal))
    }

    fn cast_shape(&self, sweep: Sweep, accept: impl Fn(&Collider) -> bool) -> Option<(Handle<Node>, TOI)> {
        let (ball, capsule);
        let shape: &dyn Shape = match sweep.probe {
            Probe::Ray => {
                ball = Ball::new(1e-3);
                &ball
            }
            Probe::Ball(radius) => {
                ball = Ball::new(radius);
                &ball
            }
            Probe::Capsule { radius, half_length } => {
                capsule = Capsule::new_y(half_length, radius);
                &capsule
            }
        };
        // The engine's own `exclude_rigid_body` does not work.
        let predicate = |_, collider: &Collider| self.counts(collider) && accept(collider);
        let filter = QueryFilter { groups: Some(self.groups()), predicate: Some(&predicate), ..Default::default() };
        let start = Isometry3::translation(sweep.from.x, sweep.from.y, sweep.from.z);
        // It allocates when a cast starts out touching something.
        #[cfg(test)]
        let _uncounted = crate::in_a_scene::allocations::InEngine::enter();
        self.graph.physics.cast_shape(self.graph, shape, &start, &sweep.way, sweep.length, sweep.touch_counts, filter)
    }
}

struct Sweep {
    probe: Probe,
    from: Vec3,
    way: Vec3,
    length: f32,
    /// Whether something that the probe overlaps at the start is a hit, whichever way it goes.
    touch_counts: bool,
}

impl World for SceneWorld<'_> {
    fn cast(&self, probe: Probe, from: Vec3, path: Vec3) -> Option<Hit> {
        let hit = self.first_hit(probe, from, path);
        if let Some(log) = self.log {
            let to = from + hit.map_or(path, |hit| path.cap_magnitude(hit.distance));
            log.borrow_mut().push(Cast { from, to, is_stopped: hit.is_some(), groups: self.groups });
        }
        hit
    }

    fn overlaps(&self, probe: Probe, at: Vec3) -> bool {
        let sweep = Sweep { probe, from: at, way: Vec3::y(), length: 1e-4, touch_counts: true };
        self.cast_shape(sweep, |_| true).is_some()
    }

    fn velocity_at(&self, body: Handle<Node>, point: Vec3, dt: f32) -> Vec3 {
        match self.graph.try_get_of_type::<RigidBody>(body) {
            Ok(moving) if moving.body_type() != RigidBodyType::Static => {
                // Along the chord and not the tangent, or she would spiral off a turntable.
                let lever = point - position_of(self.graph, body);
                let turned = UnitQuaternion::from_scaled_axis(moving.ang_vel() * dt) * lever;
                moving.lin_vel() + (turned - lever) / dt
            }
            _ => Vec3::zeros(),
        }
    }

    fn time_until_struck(&self, probe: Probe, at: Vec3, seconds: f32) -> Option<f32> {
        let time_for = |&body: &Handle<Node>| {
            let velocity = self.velocity_at(body, at, 0.01);
            let (way, speed) = (direction(-velocity)?, velocity.norm());
            let sweep = Sweep { probe, from: at, way, length: speed * seconds, touch_counts: false };
            let (_, impact) = self.cast_shape(sweep, |collider| collider.parent() == body)?;
            Some(impact.toi / speed)
        };
        self.driven.iter().filter_map(time_for).min_by(f32::total_cmp)
    }

    fn room_after(&self, seconds: f32, probe: Probe, from: Vec3, path: Vec3) -> f32 {
        let room_for = |&body: &Handle<Node>| {
            let from = from - self.velocity_at(body, from + path, 0.01) * seconds;
            let sweep = Sweep { probe, from, way: direction(path)?, length: path.norm(), touch_counts: false };
            self.cast_shape(sweep, |collider| collider.parent() == body).map(|(_, impact)| impact.toi)
        };
        self.driven.iter().filter_map(room_for).fold(path.norm(), f32::min)
    }
}

/// Keeps only the nearest hit of a ray, so that casting allocates nothing.
struct Nearest<'a> {
    world: &'a SceneWorld<'a>,
    found: Option<Intersection>,
}

impl QueryResultsStorage for Nearest<'_> {
    fn push(&mut self, hit: Intersection) -> bool {
        let nearer = self.found.as_ref().is_none_or(|found| hit.toi < found.toi);
        if nearer && self.world.graph.try_get(hit.collider).is_ok_and(|collider| self.world.counts(collider)) {
            self.found = Some(hit);
        }
        true
    }

    fn clear(&mut self) {
        self.found = None;
    }

    fn sort_intersections_by<C: FnMut(&Intersection, &Intersection) -> Ordering>(&mut self, _: C) {}
}

/// A height with nothing to land on below it. What can fall does not count.
pub fn lowest_point(graph: &Graph) -> Option<f32> {
    let bottom_of = |(handle, node): (Handle<Node>, &Node)| {
        let body = graph.try_get_of_type::<RigidBody>(node.parent()).ok()?;
        if body.body_type() == RigidBodyType::Dynamic {
            return None;
        }
        let transform = transform_of(graph, handle);
        let lowest_of = |node: &Node| node.world_bounding_box().min.y;
        match node.cast::<Collider>()?.shape() {
            ColliderShape::Cuboid(cuboid) => {
                Some(transform[13] - transform.fixed_view::<1, 3>(1, 0).abs().transpose().dot(&cuboid.half_extents))
            }
            ColliderShape::Trimesh(mesh) => mesh
                .sources
                .iter()
                .filter_map(|source| graph.try_get_node(source.0).ok().filter(|node| node.cast::<Mesh>().is_some()))
                .map(lowest_of)
                .min_by(f32::total_cmp),
            ColliderShape::Heightfield(field) => graph.try_get_node(field.geometry_source.0).ok().map(lowest_of),
            _ => Some(transform[13]),
        }
    };
    graph.pair_iter().filter_map(bottom_of).min_by(f32::total_cmp)
}
