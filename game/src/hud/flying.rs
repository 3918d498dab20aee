//! What is on screen while she flies: the pointer, markers, the parcel's state and the score.

use super::{DIM, PALE, marker::Marker};
use crate::goal::is_in_the_dovecote;
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        math::Rect,
        visitor::prelude::*,
    },
    gui::{
        HorizontalAlignment::{Center, Left, Right},
        UiContainer,
        vector_image::Primitive,
    },
    scene::camera::Camera,
};
use magpie_kit::{
    FlightEvent, Host,
    flight::{Cockpit, DeliveryJob, RunOver},
    overlay::{Overlay, Painter},
};

const BLUE: Color = Color::opaque(130, 205, 255);
const RED: Color = Color::opaque(255, 105, 95);
/// Seconds for which news is shown, and for which a hit marks the screen.
const NEWS_TIME: f32 = 3.0;
const FLASH_TIME: f32 = 0.25;

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct FlyingHud {
    panel: Overlay,
    markers: Overlay,
    news: String,
    /// Seconds left for each.
    news_left: f32,
    hurt_left: f32,
    hit_left: f32,
    score: u32,
}

/// What she is to do next, with the buttons for it.
fn advice(cockpit: &Cockpit, feet: Vector3<f32>) -> Option<&'static str> {
    let is_learning = cockpit.deliveries.is_some_and(|[made, _]| made == 0);
    let is_near = |place: Vector3<f32>| (place - feet).xz().norm() < 45.0;
    Some(match (&cockpit.job, cockpit.dock) {
        (_, Some(_)) if cockpit.can_alight => "{interact} steps off.",
        (_, Some(_)) => "That was the last. Fly back to the dock, and hover there.",
        (Some(job), _) if is_learning => {
            match (job.is_carried, is_near(if job.is_carried { job.customer } else { job.parcel })) {
                (_, true) if cockpit.is_jet => "Nearly there: {switch_flight} goes back to hovering.",
                (_, false) if cockpit.is_jet => "The jet flies towards the pointer, which {look} moves.",
                (true, false) => "{switch_flight} lights the jet. Take the parcel to the gold marker.",
                (true, true) => "Sink with {plunge} until the parcel touches the ring. {interact} drops it anywhere.",
                (false, _) => {
                    "Hover just over the parcel: {move} moves, {jump} rises, {plunge} sinks, and {look} turns."
                }
            }
        }
        _ if cockpit.deliveries.is_some_and(|[made, _]| made == 1)
            && cockpit.drones.iter().any(|(_, is_after_her)| *is_after_her) =>
        {
            "{fire} fires at the pointer. Each drone that you down multiplies this delivery."
        }
        _ => return None,
    })
}

impl FlyingHud {
    /// With her feet, and the camera.
    pub fn update(
        &mut self,
        flight: Option<(&Cockpit, Vector3<f32>, &Camera)>,
        host: &Host,
        dt: f32,
        uis: &mut UiContainer,
    ) {
        let Some((cockpit, feet, camera)) = flight else {
            self.news_left = 0.0;
            self.panel.clear(uis);
            return self.markers.clear(uis);
        };
        self.take_news(cockpit, host, dt);
        let headline = match cockpit.countdown.map(f32::ceil) {
            Some(0.0) => "Turning back".to_owned(),
            Some(seconds) => format!("You are leaving the city: {seconds}"),
            None => {
                if self.news_left > 0.0 {
                    self.news.clone()
                } else {
                    String::new()
                }
            }
        };
        let is_locked_in = is_in_the_dovecote(&host.shared_progress());
        let advice = match (is_locked_in, cockpit.can_alight) {
            (true, true) => Some("{interact} steps off. The way to the dovecote is over the roofs."),
            (true, false) => Some("That parcel is locked in the dovecote. Fly back to the dock, and hover there."),
            (false, _) => advice(cockpit, feet),
        };
        let advice = advice.map(|text| host.with_buttons(text));
        let hundredths = |share: f32| (share * 100.0).ceil() as u32;
        let job = cockpit
            .job
            .as_ref()
            .map(|job| (&job.name, job.seconds_left.ceil() as u32, hundredths(job.condition), job.multiplier));
        let shown = (
            &headline,
            &advice,
            job,
            cockpit.score,
            cockpit.strikes,
            cockpit.deliveries,
            hundredths(cockpit.hull),
            cockpit.is_jet,
        );
        self.panel.show(uis, shown, |painter| {
            draw_run(painter, cockpit);
            cockpit.job.iter().filter(|_| !is_locked_in).for_each(|job| draw_job(painter, job));
            painter.tag([painter.size.x / 2.0, painter.size.y * 0.27], (&headline, 36.0, PALE));
            advice
                .iter()
                .for_each(|advice| painter.card(16.0, 560.0, Painter::NIGHT, Center, &[(advice, 19.0, Color::WHITE)]));
        });

        let mark =
            |place: Vector3<f32>| (Marker::over(place + Vector3::y() * 1.5, camera), (place - feet).norm() as u32);
        let parcel = cockpit.job.as_ref().filter(|job| !job.is_carried).map(|job| mark(job.parcel));
        let goal = cockpit.job.as_ref().map(|job| job.customer).or(cockpit.dock).map(mark);
        let drones: Vec<_> = cockpit
            .drones
            .iter()
            .filter(|(_, is_after_her)| *is_after_her)
            .map(|(it, _)| Marker::over(*it, camera))
            .collect();
        let (pointer, is_hurt, has_hit) =
            (cockpit.pointer.map(f32::to_bits), self.hurt_left > 0.0, self.hit_left > 0.0);
        self.markers.show(uis, (&parcel, &goal, &drones, pointer, is_hurt, has_hit), |painter| {
            drones.iter().for_each(|drone| draw_drone(painter, drone));
            goal.iter().for_each(|goal| {
                draw_goal(
                    painter,
                    goal,
                    false,
                    if parcel.is_some() { Painter::GOLD.with_new_alpha(130) } else { Painter::GOLD },
                )
            });
            parcel.iter().for_each(|parcel| draw_goal(painter, parcel, true, BLUE));
            draw_pointer(painter, cockpit.pointer, has_hit);
            if is_hurt {
                let rect = Rect::new(0.0, 0.0, painter.size.x, painter.size.y);
                painter.shapes(RED.with_new_alpha(140), [Primitive::Rectangle { rect, thickness: 14.0 }]);
            }
        });
    }

    fn take_news(&mut self, cockpit: &Cockpit, host: &Host, dt: f32) {
        for left in [&mut self.news_left, &mut self.hurt_left, &mut self.hit_left] {
            *left -= dt;
        }
        let gained = cockpit.score.saturating_sub(std::mem::replace(&mut self.score, cockpit.score));
        for event in &host.events() {
            match event.get() {
                Some(FlightEvent::Hit | FlightEvent::Crash) => self.hurt_left = FLASH_TIME,
                Some(FlightEvent::DroneHit | FlightEvent::DroneDown) => self.hit_left = FLASH_TIME,
                _ => {}
            }
            self.news = match event.get() {
                Some(FlightEvent::Delivered) => format!("Delivered: {gained} points"),
                Some(FlightEvent::Late) => "Too late: a strike".to_owned(),
                Some(FlightEvent::Destroyed) => "The parcel is destroyed: a strike".to_owned(),
                Some(FlightEvent::Downed) => "Downed, and towed back to the dock".to_owned(),
                None if event.get::<RunOver>().is_some_and(|run| !run.was_endless) => {
                    "Three strikes. Start again from the dock".to_owned()
                }
                _ => continue,
            };
            self.news_left = NEWS_TIME;
        }
    }
}

fn draw_bar(painter: &mut Painter, [left, top]: [f32; 2], label: &str, share: f32) {
    painter.label([left, top, 90.0, 24.0], (label, 17.0, PALE), Left);
    painter.plate([left + 90.0, top + 7.0, 110.0, 10.0], DIM, 4.0);
    painter.plate([left + 90.0, top + 7.0, (110.0 * share).max(1.0), 10.0], if share < 0.3 { RED } else { BLUE }, 4.0);
    painter.label([left + 200.0, top, 54.0, 24.0], (&format!("{}%", (share * 100.0).ceil()), 17.0, PALE), Right);
}

fn draw_job(painter: &mut Painter, job: &DeliveryJob) {
    let seconds = job.seconds_left.ceil() as u32;
    painter.plate([16.0, 16.0, 286.0, 118.0], Painter::NIGHT.with_new_alpha(180), 14.0);
    painter.label([32.0, 24.0, 260.0, 26.0], (&format!("For: {}", job.name), 18.0, Painter::GOLD), Left);
    painter.label(
        [32.0, 54.0, 120.0, 42.0],
        (&format!("{}:{:02}", seconds / 60, seconds % 60), 34.0, if seconds <= 15 { RED } else { PALE }),
        Left,
    );
    painter.label([166.0, 54.0, 120.0, 42.0], (&format!("×{}", job.multiplier), 34.0, PALE), Right);
    draw_bar(painter, [32.0, 100.0], "Condition", job.condition);
}

fn draw_run(painter: &mut Painter, cockpit: &Cockpit) {
    let left = painter.size.x - 302.0;
    painter.plate([left, 16.0, 286.0, 118.0], Painter::NIGHT.with_new_alpha(180), 14.0);
    let progress =
        cockpit.deliveries.map_or("Score".to_owned(), |[made, needed]| format!("{made} of {needed} delivered"));
    painter.label([left + 16.0, 24.0, 170.0, 26.0], (&progress, 18.0, Painter::GOLD), Left);
    painter.label([left + 190.0, 24.0, 80.0, 26.0], ("Strikes", 18.0, Painter::GOLD), Right);
    painter.label([left + 16.0, 54.0, 170.0, 42.0], (&cockpit.score.to_string(), 34.0, PALE), Left);
    for strike in 0..cockpit.strikes[1] {
        let center = Vector2::new(left + 204.0 + 28.0 * strike as f32, 75.0);
        let cross = [1.0, -1.0].map(|slant| {
            super::line(center - Vector2::new(9.0, 9.0 * slant), center + Vector2::new(9.0, 9.0 * slant), 4.0)
        });
        match strike < cockpit.strikes[0] {
            true => painter.shapes(RED, cross),
            false => painter.shapes(DIM, [Primitive::WireCircle { center, radius: 8.0, thickness: 2.0, segments: 16 }]),
        }
    }
    draw_bar(painter, [left + 16.0, 100.0], "Hull", cockpit.hull);
}

/// A square for a parcel, and a ring for where she is to go.
fn draw_goal(painter: &mut Painter, (marker, metres): &(Marker, u32), is_parcel: bool, colour: Color) {
    let center = marker.draw(colour, painter);
    let (radius, segments) = if is_parcel { (13.0, 4) } else { (10.0, 20) };
    painter.shapes(colour, [Primitive::WireCircle { center, radius, thickness: 3.5, segments }]);
    let above = if center.y < 120.0 { -34.0 } else { 34.0 };
    painter.tag([center.x, center.y - above], (&format!("{metres} m"), 16.0, PALE));
}

fn draw_drone(painter: &mut Painter, drone: &Marker) {
    let (center, radius) = (drone.tip(painter), if drone.is_off_screen { 8.0 } else { 22.0 });
    for (colour, thickness) in [(Painter::NIGHT, 6.0), (RED, 2.5)] {
        painter.shapes(colour, [Primitive::WireCircle { center, radius, thickness, segments: 3 }]);
    }
}

fn draw_pointer(painter: &mut Painter, place: Vector2<f32>, has_hit: bool) {
    let center = painter.size / 2.0 + Vector2::new(place.x, -place.y) * painter.size.y / 2.0;
    painter.shapes(
        PALE.with_new_alpha(150),
        [Primitive::Circle { center: painter.size / 2.0, radius: 2.5, segments: 10 }],
    );
    for (colour, thickness) in [(Painter::NIGHT, 5.0), (if has_hit { RED } else { Color::WHITE }, 2.0)] {
        let tick = |way: [f32; 2]| {
            super::line(center + Vector2::from(way) * 6.0, center + Vector2::from(way) * 17.0, thickness)
        };
        let ring = Primitive::WireCircle { center, radius: 12.0, thickness, segments: 20 };
        painter.shapes(colour, [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]].map(tick).into_iter().chain([ring]));
    }
}
