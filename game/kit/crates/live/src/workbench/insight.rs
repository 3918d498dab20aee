//! Draws what she and the camera are thinking.

use fyrox::{
    core::{
        algebra::{Matrix4, Vector2},
        color::Color,
        math::Rect,
    },
    gui::{HorizontalAlignment::Left, UiContainer, vector_image::Primitive},
    scene::camera::Camera,
};
use magpie_core::{
    CameraReport, Character, SceneRun,
    overlay::{Overlay, Painter},
    space::{UP, Vec3, flat, forward},
    tuning::prelude::*,
    world::STOPS_THIEF,
};
use magpie_runtime::ActiveScene;
use std::collections::VecDeque;

const TICKS_PLOTTED: usize = 300;
/// Nothing nearer than this many metres is drawn.
const NEAR: f32 = 0.3;

const FOCUS: Color = Color::opaque(255, 235, 60);
const FRAME: Color = Color::from_rgba(255, 255, 255, 170);
const CLEAR: Color = Color::from_rgba(90, 230, 255, 150);
const STOPPED: Color = Color::opaque(255, 110, 90);
const ARC: Color = Color::opaque(120, 255, 130);
const LEDGE: Color = Color::opaque(255, 130, 255);

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Insight {
    pub is_on: bool,
    overlay: Overlay,
    frames: u32,
    /// Her level speed and the camera's distance.
    #[visit(skip)]
    history: VecDeque<[f32; 2]>,
}

impl Insight {
    pub fn note_tick(&mut self, graph: &Graph, run: &SceneRun) {
        if let Some((pose, subject)) =
            run.camera(graph).map(|it| it.report()).and_then(|it| Some((it.pose, it.subject?)))
        {
            if self.history.len() == TICKS_PLOTTED {
                self.history.pop_front();
            }
            self.history.push_back([flat(subject.velocity).norm(), pose.length]);
        }
    }

    pub fn draw(&mut self, watched: Option<(&Graph, &ActiveScene)>, uis: &mut UiContainer) {
        let watched = watched.filter(|_| self.is_on);
        let Some((graph, active, rig)) = watched.and_then(|(graph, it)| Some((graph, it, it.run.camera(graph)?)))
        else {
            return self.overlay.clear(uis);
        };
        let (character, report) = (active.run.registry.role::<dyn Character>(graph, rig.target()), rig.report());
        let mut cameras = graph.linear_iter().filter_map(|node| node.cast::<Camera>());
        let Some(camera) = cameras.find(|camera| camera.is_enabled() && camera.is_globally_enabled()) else { return };
        self.frames = self.frames.wrapping_add(1);
        self.overlay.show(uis, self.frames, |painter| {
            let view = View { to_screen: camera.view_projection_matrix(), size: painter.size };
            draw_casts(painter, &view, &active.run);
            draw_stages(painter, &view, &report, character.map_or(&[], Character::trail), active.free_camera.is_on());
            draw_chart(painter, &self.history, character.map_or("", Character::state), report.pose.pan);
        });
    }
}

struct View {
    to_screen: Matrix4<f32>,
    size: Vector2<f32>,
}

impl View {
    fn depth(&self, point: Vec3) -> f32 {
        (self.to_screen * point.push(1.0)).w
    }

    fn point(&self, point: Vec3) -> Vector2<f32> {
        let seen = self.to_screen * point.push(1.0);
        (Vector2::new(seen.x, -seen.y) / seen.w).add_scalar(1.0).component_mul(&self.size) / 2.0
    }

    fn line(&self, from: Vec3, to: Vec3, thickness: f32) -> Option<Primitive> {
        let (near, far) = if self.depth(from) < self.depth(to) { (from, to) } else { (to, from) };
        let hidden = ((NEAR - self.depth(near)) / (self.depth(far) - self.depth(near))).max(0.0);
        let (begin, end) = (self.point(near.lerp(&far, hidden)), self.point(far));
        (self.depth(far) > NEAR && (end - begin).norm() > 0.1).then_some(Primitive::Line { begin, end, thickness })
    }

    fn dot(&self, point: Vec3, radius: f32) -> Option<Primitive> {
        (self.depth(point) > NEAR).then(|| Primitive::Circle { center: self.point(point), radius, segments: 12 })
    }

    fn path(&self, points: &[Vec3], thickness: f32) -> Vec<Primitive> {
        points.windows(2).filter_map(|pair| self.line(pair[0], pair[1], thickness)).collect()
    }
}

fn draw_casts(painter: &mut Painter, view: &View, run: &SceneRun) {
    let Some(casts) = run.index.casts.as_ref().map(|casts| casts.borrow()) else { return };
    for (is_stopped, colour) in [(false, CLEAR), (true, STOPPED)] {
        let alike = casts.iter().filter(|cast| cast.is_stopped == is_stopped);
        painter.shapes(
            colour,
            alike.flat_map(|cast| {
                let thickness = if cast.groups == STOPS_THIEF { 1.0 } else { 2.0 };
                [view.line(cast.from, cast.to, thickness), view.dot(cast.to, 1.0 + thickness)].into_iter().flatten()
            }),
        );
    }
}

fn draw_stages(painter: &mut Painter, view: &View, camera: &CameraReport, trail: &[Vec3], from_outside: bool) {
    let (pose, head) = (camera.pose, camera.subject.unwrap_or_default().head());
    painter.shapes(ARC, view.path(trail, 3.0));
    if let Some((height, end)) = camera.chosen_ledge.zip(trail.last()) {
        let ring: Vec<_> =
            (0..=16u8).map(|part| flat(*end) + UP * height + forward(f32::from(part) * 22.5, 0.0) * 0.6).collect();
        painter.shapes(LEDGE, view.path(&ring, 4.0));
    }
    let dots = view.dot(pose.focus(), 6.0).into_iter().chain(view.dot(pose.pivot, 3.0));
    painter.shapes(FOCUS, view.path(&[head, pose.pivot, pose.focus()], 2.5).into_iter().chain(dots));
    if from_outside {
        let arm = [view.line(pose.focus(), pose.position(), 2.5), view.dot(pose.position(), 9.0)];
        return painter.shapes(Color::WHITE, arm.into_iter().flatten());
    }
    // The frames bound her up and down only.
    for (share, thickness) in camera.frames.into_iter().flatten().zip([2.0, 1.0]) {
        let size = Vector2::new(0.5, share).component_mul(&view.size);
        painter.shapes(
            FRAME,
            [Primitive::Rectangle { rect: Rect { position: (view.size - size) / 2.0, size }, thickness }],
        );
    }
}

fn draw_chart(painter: &mut Painter, history: &VecDeque<[f32; 2]>, state: &str, pan: f32) {
    let (top, now) = (painter.size.y - 302.0, history.back().copied().unwrap_or_default());
    painter.plate([12.0, top, 300.0, 290.0], Painter::NIGHT, 8.0);
    let mut row = |index: u8, left: f32, text: &str, colour| {
        painter.label(
            [22.0 + left, top + 8.0 + 18.0 * f32::from(index), 280.0 - left, 18.0],
            (text, 14.0, colour),
            Left,
        );
    };
    row(0, 0.0, &format!("State: {state}"), Color::WHITE);
    row(0, 170.0, &format!("Pan: {pan:.2} m"), FOCUS);
    row(1, 0.0, &format!("Speed: {:.1} m/s", now[0]), ARC);
    row(5, 0.0, &format!("Camera distance: {:.2} m", now[1]), Color::WHITE);
    let key = [
        ("Focus Point", FOCUS),
        ("Safe frame", FRAME),
        ("Clear cast", CLEAR),
        ("Stopped cast", STOPPED),
        ("Her arc", ARC),
        ("Chosen ledge", LEDGE),
    ];
    for (index, (name, colour)) in (0u8..).zip(key) {
        row(10 + index / 2, 140.0 * f32::from(index % 2), name, colour);
    }
    row(14, 0.0, "F7 pause    F8 step    F9 slow    F1 fly", Painter::GOLD);
    for (which, foot, least_scale, colour) in [(0, 94.0, 8.0, ARC), (1, 172.0, 5.5, Color::WHITE)] {
        let most = history.iter().map(|values| values[which]).fold(least_scale, f32::max);
        let at = |tick: usize| {
            Vector2::new(
                22.0 + 280.0 * tick as f32 / TICKS_PLOTTED as f32,
                top + foot - 48.0 * history[tick][which] / most,
            )
        };
        painter.plate([22.0, top + foot - 48.0, 280.0, 49.0], Color::from_rgba(255, 255, 255, 25), 0.0);
        painter.shapes(
            colour,
            (1..history.len()).map(|tick| Primitive::Line { begin: at(tick - 1), end: at(tick), thickness: 1.5 }),
        );
    }
}
