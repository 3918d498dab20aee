//! What is on screen against the clock: a trial's time and splits, and a countdown.

use super::PALE;
use crate::trials::{lead, medal_times, stopwatch};
use fyrox::{
    core::{color::Color, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    gui::{
        HorizontalAlignment::{Center, Left, Right},
        UiContainer,
    },
    scene::{graph::Graph, node::Node},
};
use magpie_kit::{
    Countdown, Device, Host, Mode, Trial,
    overlay::{Overlay, Painter},
    racing::RaceEvent,
};

/// Seconds for which a split is shown.
const SPLIT_TIME: f32 = 4.0;
/// With fewer seconds than this left, a countdown is urgent.
pub const LAST_SECONDS: f32 = 8.0;
const AHEAD: Color = Color::opaque(140, 245, 160);
const BEHIND: Color = Color::opaque(255, 130, 115);

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct RacingHud {
    trial_panel: Overlay,
    countdown_panel: Overlay,
    /// The nodes with a Trial or a Countdown.
    clocks: Vec<Handle<Node>>,
    /// Its name, and her time there or her lead.
    split: Vec<String>,
    split_left: f32,
}

impl RacingHud {
    pub fn survey(&mut self, graph: &Graph) {
        let has_a_clock = |node: &Node| node.has_script::<Trial>() || node.has_script::<Countdown>();
        self.clocks = graph.pair_iter().filter(|(_, node)| has_a_clock(node)).map(|(node, _)| node).collect();
        self.split_left = 0.0;
    }

    /// In seconds, and as a share of the whole.
    pub fn time_left(&self, graph: &Graph) -> Option<(f32, f32)> {
        self.nodes(graph).find_map(|node| node.try_get_script::<Countdown>()?.left())
    }

    fn nodes<'a>(&self, graph: &'a Graph) -> impl Iterator<Item = &'a Node> {
        self.clocks.iter().filter_map(|node| graph.try_get_node(*node).ok())
    }

    pub fn update(&mut self, host: &Host, graph: &Graph, dt: f32, uis: &mut UiContainer) {
        self.split_left -= dt;
        for event in &host.events() {
            if let Some(RaceEvent::Split { name, ticks, best }) = event.get() {
                self.split = vec![name.clone(), best.map_or_else(|| stopwatch(*ticks), |best| lead(*ticks, best))];
                self.split_left = SPLIT_TIME;
            }
        }
        let is_shown = host.mode() == Mode::Playing && !host.shared_status().is_in_a_shot;
        let trial = self.nodes(graph).find_map(|node| node.try_get_script::<Trial>()).filter(|_| is_shown);
        let (ticks, mut rows) = (trial.and_then(Trial::ticks), Vec::new());
        if let (Some(trial), Some(0)) = (trial, ticks) {
            let restart = if host.shared_status().device == Device::Gamepad { "[Select]" } else { "[Backspace]" };
            rows.extend(medal_times(trial).into_iter().chain([["Start again".to_owned(), restart.to_owned()]]));
        } else if let ([name, figure], true) = (&self.split[..], self.split_left > 0.0) {
            rows.push([name.clone(), figure.clone()]);
        }
        self.trial_panel.show(uis, (ticks, &rows), |painter| {
            ticks.into_iter().for_each(|ticks| draw_trial(painter, ticks, &rows));
        });
        let left = self.time_left(graph).filter(|_| is_shown);
        self.countdown_panel.show(uis, left.map(|(seconds, _)| (seconds * 10.0) as u32), |painter| {
            left.into_iter().for_each(|(seconds, share)| draw_countdown(painter, seconds, share));
        });
    }
}

fn draw_trial(painter: &mut Painter, ticks: u32, rows: &[[String; 2]]) {
    let height = 58.0 + 26.0 * rows.len() as f32 + if rows.is_empty() { 0.0 } else { 8.0 };
    painter.plate([16.0, 16.0, 250.0, height], Painter::NIGHT.with_new_alpha(190), 14.0);
    painter.label([32.0, 20.0, 218.0, 50.0], (&stopwatch(ticks), 38.0, PALE), Left);
    for (index, [name, figure]) in (0u8..).zip(rows) {
        let place = [32.0, 72.0 + 26.0 * f32::from(index), 218.0, 26.0];
        let colour = match figure.chars().next() {
            Some('-') => AHEAD,
            Some('+') => BEHIND,
            _ => Painter::GOLD,
        };
        painter.label(place, (name, 18.0, PALE), Left);
        painter.label(place, (figure, 18.0, colour), Right);
    }
}

fn draw_countdown(painter: &mut Painter, seconds: f32, share: f32) {
    let (left, colour) = (painter.size.x / 2.0 - 110.0, if seconds < LAST_SECONDS { BEHIND } else { Painter::GOLD });
    painter.plate([left, 16.0, 220.0, 72.0], Painter::NIGHT.with_new_alpha(190), 14.0);
    painter.label([left, 18.0, 220.0, 50.0], (&format!("{seconds:.1}"), 40.0, colour), Center);
    painter.plate([left + 16.0, 70.0, 188.0, 8.0], colour.with_new_alpha(60), 0.0);
    painter.plate([left + 16.0, 70.0, 188.0 * share.min(1.0), 8.0], colour, 0.0);
}
