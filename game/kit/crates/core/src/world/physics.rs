//! The world of a Fyrox scene.

use super::{
    Hit, MeshCopy, Mobility, Probe, Traffic, World,
    convex::Approach,
    form::{Form, fine, rough},
    welded::Welded,
};
use crate::space::{Vec3, direction, position_of};
use fyrox::{
    core::{
        algebra::{Isometry3, Point3, UnitQuaternion},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        collider::{BitMask, Collider, InteractionGroups},
        graph::{
            Graph,
            physics::{Intersection, QueryFilter, QueryResultsStorage, RayCastOptions, Shape, TOI},
        },
        node::Node,
        rigidbody::{RigidBody, RigidBodyType},
    },
};
use rapier3d::geometry::{Ball, Capsule};
use std::{cell::RefCell, cmp::Ordering};

/// Metres that the fastest thing goes in a tick.
const TICKS_REACH: f32 = 2.0;
/// Metres by which the engine's own casts, and the bounds that it keeps, may be out.
const ENGINE_ERROR: f32 = 0.004;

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
    /// Says which colliders are not in its way just now, as a one-way platform is not from below.
    pub passes: Option<&'a dyn Fn(Handle<Node>) -> bool>,
    /// The bodies that move by themselves.
    pub driven: &'a [Handle<Node>],
    /// A triangle mesh that has no copy here is left to the engine.
    pub copies: &'a [MeshCopy],
    /// Where casts are noted, while someone wants to see them.
    pub log: Option<&'a RefCell<Vec<Cast>>>,
}

impl<'a> SceneWorld<'a> {
    /// For a few casts outside a tick.
    pub fn plain(graph: &'a Graph, groups: u32, ignored: Handle<Node>) -> Self {
        Self { graph, groups, ignored, passes: None, driven: &[], copies: &[], log: None }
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
        !collider.is_sensor() && !self.passes.is_some_and(|passes| passes(collider.handle()))
    }

    fn mobility(&self, body: Handle<Node>) -> Mobility {
        match self.graph.try_get_of_type::<RigidBody>(body).map(RigidBody::body_type) {
            Ok(RigidBodyType::Dynamic) => Mobility::Loose,
            Ok(RigidBodyType::Static) | Err(_) => Mobility::Fixed,
            Ok(_) => Mobility::Driven,
        }
    }

    fn hit(&self, collider: Handle<Node>, distance: f32, point: Vec3, normal: Vec3) -> Hit {
        let body = self.graph[collider].parent();
        Hit { distance, point, normal, body, collider, mobility: self.mobility(body) }
    }

    fn touch(&self, collider: &Collider, distance: f64, near: Approach) -> Hit {
        self.hit(collider.handle(), distance as f32, rough(near.point), rough(near.normal))
    }

    fn form(&self, collider: &Collider) -> Option<Form<'_>> {
        Form::of(collider, self.graph, self.copies)
    }

    /// Visits each collider whose bounds the sweep touches. The engine has no query for that alone.
    fn each_near(&self, sweep: Sweep, visit: impl FnMut(&Collider)) {
        let visit = RefCell::new(visit);
        self.cast_shape(Sweep { probe: sweep.probe.wider_by(ENGINE_ERROR), ..sweep }, |collider| {
            visit.borrow_mut()(collider);
            false
        });
    }

    fn first_hit(&self, probe: Probe, from: Vec3, path: Vec3) -> Option<Hit> {
        let (way, length) = (direction(path)?, path.norm());
        if let Probe::Ray = probe {
            return self.cast_ray(from, way, length);
        }
        let (sweep, rod) = (Sweep { probe, from, way, length, touch_counts: false }, probe.at(from));
        let (mut first, mut needs_engine) = (None::<Hit>, false);
        self.each_near(sweep, |collider| {
            let (Some(form), limit) = (self.form(collider), first.map_or(length, |hit| hit.distance)) else {
                return needs_engine = true;
            };
            if let Some((distance, near)) = form.sweep(rod, fine(way), limit.into()) {
                first = Some(self.touch(collider, distance, near));
            }
        });
        let sweep = Sweep { length: first.map_or(length, |hit| hit.distance), ..sweep };
        needs_engine.then(|| self.engine_hit(sweep)).flatten().or(first)
    }

    /// A thinner probe is sent and then held back, or one that moves along a surface would be found to hit it.
    fn engine_hit(&self, sweep: Sweep) -> Option<Hit> {
        let thinner =
            Sweep { probe: sweep.probe.wider_by(-ENGINE_ERROR), length: sweep.length + ENGINE_ERROR, ..sweep };
        let (collider, impact) = self.cast_shape(thinner, |collider| self.form(collider).is_none())?;
        let normal = Some(impact.normal1.into_inner()).filter(|normal| normal.x.is_finite()).unwrap_or(-sweep.way);
        let distance = impact.toi - ENGINE_ERROR / (-sweep.way.dot(&normal)).max(0.1);
        Some(self.hit(collider, distance.max(0.0).min(sweep.length), impact.witness1.coords, normal))
    }

    fn engine_overlap(&self, probe: Probe, at: Vec3, collider: &Collider) -> Option<Hit> {
        let (_, impact) = self.cast_shape(Sweep::at_rest(probe, at), |other| other.handle() == collider.handle())?;
        let ((radius, half_length), point, normal) = (probe.size(), impact.witness1.coords, *impact.normal1);
        let depth = (point - at).dot(&normal) + radius + half_length * normal.y.abs();
        depth.is_finite().then(|| self.hit(collider.handle(), depth, point, normal))
    }

    fn cast_ray(&self, from: Vec3, way: Vec3, length: f32) -> Option<Hit> {
        let (mut first, mut needs_engine) = (None::<Hit>, false);
        self.each_near(Sweep { probe: Probe::Ray, from, way, length, touch_counts: true }, |collider| {
            let Some(shapes) = Welded::shapes_of(collider, self.graph) else { return needs_engine = true };
            if let Some((distance, normal)) = shapes.cast_ray(from, way, first.map_or(length, |hit| hit.distance)) {
                first = Some(self.hit(collider.handle(), distance, from + way * distance, normal));
            }
        });
        let length = first.map_or(length, |hit| hit.distance);
        needs_engine.then(|| self.engine_ray(from, way, length)).flatten().or(first)
    }

    fn engine_ray(&self, from: Vec3, way: Vec3, length: f32) -> Option<Hit> {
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
        let (radius, half_length) = sweep.probe.size();
        let (ball, capsule) = (Ball::new(radius), Capsule::new_y(half_length, radius));
        let shape: &dyn Shape = if half_length > 0.0 { &capsule } else { &ball };
        // The engine's own `exclude_rigid_body` does not work.
        let predicate = |_, collider: &Collider| self.counts(collider) && accept(collider);
        let filter = QueryFilter { groups: Some(self.groups()), predicate: Some(&predicate), ..Default::default() };
        let start = Isometry3::translation(sweep.from.x, sweep.from.y, sweep.from.z);
        self.graph.physics.cast_shape(self.graph, shape, &start, &sweep.way, sweep.length, sweep.touch_counts, filter)
    }
}

#[derive(Clone, Copy)]
struct Sweep {
    probe: Probe,
    from: Vec3,
    way: Vec3,
    length: f32,
    /// Whether something that the probe overlaps at the start is a hit, whichever way it goes.
    touch_counts: bool,
}

impl Sweep {
    fn at_rest(probe: Probe, at: Vec3) -> Self {
        Self { probe, from: at, way: Vec3::y(), length: 1e-4, touch_counts: true }
    }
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
        let mut overlaps = false;
        self.each_near(Sweep::at_rest(probe, at), |collider| {
            let by_engine = || self.engine_overlap(probe, at, collider).is_some();
            overlaps = overlaps || self.form(collider).map_or_else(by_engine, |it| it.overlap(probe.at(at)).is_some());
        });
        overlaps
    }

    fn deepest(&self, probe: Probe, at: Vec3, seconds: f32) -> Option<Hit> {
        let (mut deepest, reach) = (None::<Hit>, if seconds > 0.0 { TICKS_REACH } else { 0.0 });
        self.each_near(Sweep::at_rest(probe.wider_by(reach), at), |collider| {
            let body = collider.parent();
            let form = match self.mobility(body) {
                Mobility::Loose => return,
                Mobility::Fixed => self.form(collider),
                Mobility::Driven => self.form(collider).map(|form| {
                    form.after(seconds, &self.graph[body.to_variant::<RigidBody>()], position_of(self.graph, body))
                }),
            };
            let overlap = match form {
                Some(form) => form.overlap(probe.at(at)).map(|near| self.touch(collider, -near.gap, near)),
                None => self.engine_overlap(probe, at - self.velocity_at(body, at, 0.01) * seconds, collider),
            };
            deepest = overlap.filter(|it| deepest.is_none_or(|deepest| it.distance > deepest.distance)).or(deepest);
        });
        deepest
    }

    fn traffic(&self, probe: Probe, at: Vec3) -> Traffic {
        let mut traffic = Traffic::default();
        self.each_near(Sweep::at_rest(probe.wider_by(TICKS_REACH), at), |collider| {
            match self.mobility(collider.parent()) {
                Mobility::Fixed => {}
                Mobility::Driven => {
                    traffic.speed = traffic.speed.max(self.velocity_at(collider.parent(), at, 0.01).norm())
                }
                Mobility::Loose => traffic.has_loose_body = true,
            }
        });
        traffic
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
        let counts = |collider| self.world.counts(collider) && Welded::shapes_of(collider, self.world.graph).is_none();
        if nearer && self.world.graph.try_get(hit.collider).is_ok_and(counts) {
            self.found = Some(hit);
        }
        true
    }

    fn clear(&mut self) {
        self.found = None;
    }

    fn sort_intersections_by<C: FnMut(&Intersection, &Intersection) -> Ordering>(&mut self, _: C) {}
}
