//! The script that animates a character's model.

use crate::{
    Dust, machine,
    mixer::{Doing, Mixer, Outfit},
    posture::Posture,
    rigging::{apply, player_below},
    shown::Shown,
    table::{ClipRow, Table, usual_rows},
};
use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};
use magpie_core::{
    Behaviour, Event, Frame, Observation, Placed, Registry, Subject, Tick, Travels,
    look::set_visible,
    scripts::{lend, script},
    space::{Shift, UP, flat, position_of, rotation},
    spelling::suggestion,
    tuning::{inherit_what_is_not_stored, prelude::*},
    world::meshes_below,
};
use magpie_story::achievements;
use std::{any::Any, sync::Arc};

/// Seconds for which she is shown shimmying after she has last moved along a ledge.
const SHIMMY_TIME: f32 = 0.12;
/// Falling faster than this many m/s, as in a plunge, she lands hard.
const HARD_LANDING: f32 = 20.0;

/// Animates the model that is a child of this node, for the character above it. If there is an animation state machine
/// below it, it only sets that one's parameters.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7c01")]
#[visit(optional, pre_visit_method = "before_visit")]
pub struct Figure {
    /// How far she leans into her tightest turn, in degrees.
    #[reflect(min_value = 0.0, max_value = 45.0, step = 1.0)]
    lean: InheritableVariable<f32>,
    /// About the share of her height that she loses on a hard landing.
    #[reflect(min_value = 0.0, max_value = 0.6, step = 0.05)]
    squash: InheritableVariable<f32>,
    /// Metres that she hangs back from a rope, so that it passes in front of her face. Use 0 with clips that do that.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    rope_gap: InheritableVariable<f32>,
    /// In the game, the model is drawn at her height and on her feet. Turn it off to size the model yourself.
    fits_model: InheritableVariable<bool>,
    /// Nodes that are hidden if there is a model.
    placeholders: InheritableVariable<Vec<Handle<Node>>>,
    /// The clip of each state. Add a row for a move of your own, if its clip has another name.
    clips: InheritableVariable<Vec<ClipRow>>,
    /// Seconds for which her clip is held at a kick, a dash or a heavy landing. She moves and is steered all the same.
    #[reflect(min_value = 0.0, max_value = 0.3, step = 0.01)]
    hit_stop: InheritableVariable<f32>,
    #[reflect(hidden)]
    memory: Transient<Memory>,
    #[reflect(hidden)]
    #[visit(skip)]
    found: Option<Found>,
}

/// What was below it when that was last looked at.
#[derive(Clone, Debug)]
struct Found {
    children: usize,
    machine: Option<Handle<Node>>,
    outfit: Option<Arc<Outfit>>,
}

#[derive(Clone, Debug, Default, Visit)]
#[visit(optional)]
struct Memory {
    /// As of the last tick.
    subject: Option<Subject>,
    #[visit(skip)]
    state: &'static str,
    grip: Option<f32>,
    posture: Posture,
    mixer: Mixer,
    shimmy_left: f32,
    hit_stop_left: f32,
    is_cheering: bool,
    steps: u32,
    /// A playtest has given her the model, and wants to know its clips.
    is_traced: bool,
}

impl Default for Figure {
    fn default() -> Self {
        Self::with_placeholders(Vec::new())
    }
}

impl ScriptTrait for Figure {}

/// In metres.
const ROPE_GAP: f32 = 0.35;

impl Figure {
    /// With these nodes to stand in for a model.
    pub fn with_placeholders(placeholders: Vec<Handle<Node>>) -> Self {
        let (lean, squash, fits_model, clips) = (18.0.into(), 0.3.into(), true.into(), usual_rows().into());
        Self {
            lean,
            squash,
            rope_gap: ROPE_GAP.into(),
            fits_model,
            placeholders: placeholders.into(),
            clips,
            hit_stop: 0.06.into(),
            memory: Default::default(),
            found: None,
        }
    }

    fn before_visit(&mut self, visitor: &mut Visitor) {
        inherit_what_is_not_stored(self, visitor);
    }

    /// How often a foot has struck the ground. For the player, each is an [`Event::Footstep`] too.
    pub fn steps(&self) -> u32 {
        self.memory.steps
    }

    /// The name of the clip that weighs most.
    pub fn clip(&self) -> Option<&str> {
        let outfit = self.outfit()?;
        let heaviest =
            self.memory.mixer.layers(outfit, 1.0).max_by(|one, other| one.weight.total_cmp(&other.weight))?;
        Some(&outfit.rigging.clips[heaviest.clip].name)
    }

    /// For an editor: fills in the clip that each row plays. Returns whether any has changed.
    pub fn show_matches(node: Handle<Node>, graph: &mut Graph) -> bool {
        let changed = lend(graph, node, |figure: &mut Self, graph| {
            let clips = figure.clip_names(&graph[node], graph);
            let (table, mut has_changed) = (Table::of(&figure.clips, std::iter::empty(), &clips), false);
            for row in figure.clips.get_value_mut_silent() {
                let plays =
                    table.nearest(&row.state.trim().to_lowercase()).map_or("", |entry| clips[table.0[entry].clip]);
                has_changed |= std::mem::replace(&mut row.plays, plays.to_owned()) != plays;
            }
            has_changed
        });
        changed == Some(true)
    }

    pub(crate) fn needs_its_clips(&self, placed: &Placed) -> Result<(), String> {
        let clips = self.clip_names(&placed.graph[placed.node], placed.graph);
        let missing = self.clips.iter().find(|row| !row.clip.trim().is_empty() && row.named_clip(&clips).is_none());
        missing
            .map_or(Ok(()), |row| Err(format!("a model with the clip `{}`{}", row.clip, suggestion(&row.clip, &clips))))
    }

    fn outfit(&self) -> Option<&Outfit> {
        self.found.as_ref()?.outfit.as_deref()
    }

    /// The last child that has clips, or else the last that is an instance of a file.
    fn model(&self, node: &Node, graph: &Graph) -> Option<Handle<Node>> {
        let mut children = node
            .children()
            .iter()
            .rev()
            .copied()
            .filter(|it| graph[*it].is_enabled() && !self.placeholders.contains(it));
        let is_a_file =
            |child: &Handle<Node>| graph[*child].is_resource_instance_root() && !meshes_below(graph, *child).is_empty();
        children.clone().find(|child| player_below(graph, *child).is_some()).or_else(|| children.find(is_a_file))
    }

    fn clip_names<'a>(&self, node: &Node, graph: &'a Graph) -> Vec<&'a str> {
        let player = self.model(node, graph).and_then(|model| player_below(graph, model));
        player.into_iter().flat_map(|(_, player)| player.animations().iter().map(|clip| clip.name())).collect()
    }

    fn look_below(&mut self, node: Handle<Node>, graph: &mut Graph, registry: &Registry) {
        // Sounds come and go at each step, and to measure a model takes milliseconds.
        let children = graph[node].children().iter().filter(|child| !graph[**child].is_sound()).count();
        let is_there = self.outfit().is_none_or(|outfit| graph.is_valid_handle(outfit.model));
        if is_there && self.found.as_ref().is_some_and(|found| found.children == children) {
            return;
        }
        let (machine, model) = (machine::below(graph, node), self.model(&graph[node], graph));
        self.placeholders
            .iter()
            .filter(|_| model.is_some())
            .for_each(|placeholder| set_visible(graph, *placeholder, false));
        let outfit =
            model.filter(|_| machine.is_none()).map(|model| Arc::new(Outfit::of(model, &self.clips, registry, graph)));
        self.found = Some(Found { children, machine, outfit });
    }

    fn fit(&self, outfit: &Outfit, height: f32) -> (f32, f32) {
        if *self.fits_model { outfit.fit(height) } else { (1.0, 0.0) }
    }

    fn draw(&self, node: Handle<Node>, frame: &mut Frame) {
        let Some(subject) = self.memory.subject.filter(|_| self.found.as_ref().is_some_and(|it| it.machine.is_none()))
        else {
            return;
        };
        let Frame { graph, interpolation, request, .. } = frame;
        if let Some(outfit) = self.outfit() {
            outfit.rigging.pose(self.memory.mixer.layers(outfit, request.share), |bone, value| {
                interpolation.borrow(graph, bone).into_iter().for_each(|bone| apply(&value, bone));
            });
            if let Some(transform) = interpolation.borrow(graph, outfit.model).map(|model| model.local_transform_mut())
            {
                let ((scale, lift), position, own) =
                    (self.fit(outfit, subject.height), **transform.position(), **transform.scale());
                transform.set_position((position + UP * lift) * scale).set_scale(own * scale);
            }
        }
        let transform = self.memory.posture.applied_to(
            graph[node].local_transform(),
            *self.lean,
            *self.squash,
            *self.rope_gap,
            subject.height,
        );
        interpolation.put(graph, node, transform);
    }
}

impl Behaviour for Figure {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        self.look_below(node, tick.graph, tick.registry);
        let Some(Shown { body, now, state, grip }) = Shown::above(node, tick.graph, tick.registry) else { return };
        let memory = &mut *self.memory;
        let (before, state_before) =
            (memory.subject.replace(now).unwrap_or(now), std::mem::replace(&mut memory.state, state));
        if let Some(machine) = self.found.as_ref().and_then(|found| found.machine) {
            return machine::feed(machine, &now, [state_before, state], tick.graph);
        }
        // Only the player has events.
        let events = if body == tick.index.character { &tick.events[..] } else { &[] };
        let has_begun = state != state_before || events.contains(&Event::Move(state)) || events.contains(&Event::Jump);
        if has_begun && matches!(state, "jump" | "wall_kick" | "air_jump") || events.contains(&Event::Move("spring")) {
            memory.posture.stretch();
        }
        let rope = grip.map(|(rope, _)| rotation(0.0, -now.facing, 0.0) * (position_of(tick.graph, rope) - now.head()));
        memory.posture.step(&before, &now, rope, tick.dt);

        let [speed, speed_before] = [now, before].map(|it| flat(it.velocity - it.carried).norm());
        memory.is_cheering |= events.iter().any(|event| is_a_prize(event, tick.graph));
        memory.is_cheering &= !matches!(state, "jump" | "caught") && (speed < 1.0 || speed <= speed_before);
        memory.shimmy_left =
            if flat(now.feet - before.feet).norm() > 0.01 { SHIMMY_TIME } else { memory.shimmy_left - tick.dt };
        let grips = std::mem::replace(&mut memory.grip, grip.map(|(_, metres)| metres)).zip(memory.grip);
        let shown = match state {
            // She has yet to find the ground that she starts on.
            "fall" if state_before.is_empty() => "idle",
            _ if grips.is_some_and(|(before, now)| before != now) => "rope_climb",
            "idle" | "run" if memory.is_cheering && speed < 0.3 => "cheer",
            "ledge_grab" if memory.shimmy_left > 0.0 => "shimmy",
            _ => state,
        };
        let outfit = self.found.as_ref().and_then(|found| found.outfit.clone());
        let is_shown_low = outfit.as_ref().is_some_and(|it| it.table.own(shown).or(it.table.own("crouch")).is_some());
        self.memory.posture.cower(if is_shown_low && state != "run" { 0.0 } else { now.stoop / now.height }, tick.dt);
        let Some(outfit) = outfit else { return };
        let doing = match entry_for(shown, &now, &outfit.table) {
            Some(entry) => Doing::Entry { entry, starts_again: has_begun && state != "fall" },
            None => {
                Doing::OnFoot { speed: if now.grounded { speed } else { 0.0 }, scale: self.fit(&outfit, now.height).0 }
            }
        };

        let lands_hard = now.grounded && before.velocity.y < -HARD_LANDING && now.teleports == before.teleports;
        let strikes = has_begun && matches!(state, "wall_kick" | "dash");
        let memory = &mut *self.memory;
        memory.hit_stop_left = match lands_hard || strikes {
            true => *self.hit_stop,
            false if has_begun && !matches!(state, "idle" | "run") => 0.0,
            false => memory.hit_stop_left - tick.dt,
        };
        if memory.hit_stop_left > 0.0 && !strikes {
            return memory.mixer.hold();
        }
        if memory.mixer.step(doing, &outfit, tick.dt) {
            memory.steps = memory.steps.wrapping_add(1);
            tick.events.extend((body == tick.index.character).then_some(Event::Footstep));
        }
        if memory.hit_stop_left > 0.0 {
            memory.mixer.cut();
        }
    }
}

fn is_a_prize(event: &Event, graph: &Graph) -> bool {
    match event {
        Event::Quest(_) => achievements(graph).any(|(_, prize)| prize == *event),
        _ => matches!(event, Event::Unlock(_) | Event::UnlockMove(_)),
    }
}

/// None while she is shown standing, walking or running.
fn entry_for(state: &str, subject: &Subject, table: &Table) -> Option<usize> {
    let is_the_kits = crate::clip_names::CONVENTIONS.iter().any(|it| it.state == state);
    match table.own(state) {
        _ if matches!(state, "idle" | "run") => None,
        Some(own) => Some(own),
        None if is_the_kits => table.nearest(state),
        None if subject.grounded || subject.ride.is_some() => None,
        None => table.nearest("fall"),
    }
}

impl Travels for Figure {
    fn carry_on_from(&mut self, other: &dyn Any, shift: Shift) {
        if let Some(other) = other.downcast_ref::<Self>() {
            *self.memory =
                Memory { subject: other.memory.subject.map(|it| it.shifted(shift)), ..other.memory.0.clone() };
        }
    }
}

pub(crate) fn draw_all(frame: &mut Frame) {
    for &node in frame.index.all_with::<Figure>() {
        lend(frame, node, |figure: &mut Figure, frame| figure.draw(node, frame));
    }
}

/// Puts a model in the place of all that is below a character's figure.
pub(crate) fn wear(graph: &mut Graph, figure: Handle<Node>, model: Handle<Node>) {
    for child in graph[figure].children().to_vec() {
        graph[child].set_enabled(false);
    }
    let holder = match graph[figure].has_script::<Figure>() {
        true => figure,
        false => {
            let scripts =
                BaseBuilder::new().with_name("Character").with_script(Figure::default()).with_script(Dust::default());
            let holder = PivotBuilder::new(scripts).build(graph).to_base();
            graph.link_nodes(holder, figure);
            holder
        }
    };
    graph.link_nodes(model, holder);
    lend(graph, holder, |figure: &mut Figure, _| {
        // The rows were for another model.
        (figure.memory.is_traced, *figure.fits_model, *figure.clips) = (true, true, usual_rows());
        *figure.rope_gap = ROPE_GAP;
    });
}

pub(crate) fn traced_clip(now: &Observation) -> Option<String> {
    let below = now.graph.is_valid_handle(now.player.node).then(|| now.graph.traverse_iter(now.player.node))?;
    let figure = below.filter_map(|(node, _)| script::<Figure>(now.graph, node)).find(|it| it.memory.is_traced)?;
    Some(figure.clip().unwrap_or_default().to_owned())
}
