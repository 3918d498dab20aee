//! The thief's skinned figure: a clip for every state, a lean in turns and a squash on landing.

use super::{clips::Clips, her, seen_for};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{
        animation::{AnimationPlayer, AnimationPoseExt},
        graph::Graph,
        node::Node,
    },
    script::{ScriptContext, ScriptTrait},
};
use magpie_kit::{Event, Kit, achievements};

/// In m/s: the speeds that the two gaits were made for, and where one gives way to the other.
const WALK: f32 = 2.0;
const RUN: f32 = 7.0;
const BREAKS_INTO_A_RUN: f32 = 3.6;
/// How fast she catches up with her body after it has gone up or down a step, per second.
const STEP_EASE: f32 = 18.0;
/// The stiffness and the damping of the spring that she squashes on.
const SPRING: (f32, f32) = (320.0, 20.0);

/// Where her hands are on a rope, and the share of its slant that she takes up; the rest keeps her out of walls.
const HANDS: Vector3<f32> = Vector3::new(0.0, 1.6, 0.0);
const SLANT: f32 = 0.7;

/// Animates a model that hangs below a Thief, by the clips that are named after her states.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7c01")]
#[visit(optional)]
pub struct Figure {
    /// How far she leans into her tightest turn, in degrees.
    #[reflect(min_value = 0.0, max_value = 45.0, step = 1.0)]
    lean: InheritableVariable<f32>,
    /// About the share of her height that she loses on a hard landing.
    #[reflect(min_value = 0.0, max_value = 0.6, step = 0.05)]
    squash: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    memory: Memory,
}

#[derive(Clone, Debug, Default)]
struct Memory {
    player: Option<Handle<AnimationPlayer>>,
    clips: Option<Clips>,
    /// A tick ago.
    feet: Vector3<f32>,
    velocity: Vector3<f32>,
    was_grounded: bool,
    shimmy_left: f32,
    is_cheering: bool,
    step_lag: f32,
    lean: f32,
    /// About her hands, in her own frame, as an axis that is as long as the angle.
    slant: Vector3<f32>,
    grip: Option<f32>,
    /// And its speed.
    squash: (f32, f32),
    /// Which foot is down, and how often that has changed.
    foot: bool,
    steps: u32,
}

impl Default for Figure {
    fn default() -> Self {
        Self { lean: 18.0.into(), squash: 0.3.into(), memory: Memory::default() }
    }
}

impl Figure {
    /// How often a foot has struck the ground.
    pub fn steps(&self) -> u32 {
        self.memory.steps
    }

    /// Follows her body, and chooses a clip and its speed.
    fn observe(&mut self, ctx: &ScriptContext, dt: f32) -> Option<(&'static str, f32)> {
        let graph = &ctx.scene.graph;
        let ((thief, feet), memory) = (her(graph, ctx.handle)?, &mut self.memory);
        let (velocity, moved, speed) = (thief.velocity(), feet - memory.feet, thief.velocity().xz().norm());
        for event in ctx.plugins.get::<Kit>().events() {
            match event {
                Event::Land => memory.squash.1 += *self.squash * 38.0 * (-memory.velocity.y / 24.0).clamp(0.2, 1.0),
                Event::Jump | Event::Move("wall_kick") => memory.squash.1 = *self.squash * -12.0,
                Event::Unlock(_) => memory.is_cheering = true,
                quest @ Event::Quest(_) => memory.is_cheering |= achievements(graph).any(|(_, prize)| prize == *quest),
                _ => {}
            }
        }
        memory.is_cheering &=
            !matches!(thief.state(), "jump" | "caught") && (speed < 1.0 || speed <= memory.velocity.xz().norm());
        memory.squash.1 -= (SPRING.0 * memory.squash.0 + SPRING.1 * memory.squash.1) * dt;
        memory.squash.0 = (memory.squash.0 + memory.squash.1 * dt).clamp(-0.3, 0.6);

        let turning = memory.velocity.cross(&velocity).y / (RUN * ctx.dt);
        let lean = if thief.is_grounded() { (turning / 25.0).clamp(-1.0, 1.0) * *self.lean } else { 0.0 };
        memory.lean += (lean - memory.lean) * (1.0 - (-10.0 * dt).exp());
        // Her body takes a step in one tick. Slopes and lifts move it less, and need no easing.
        let is_a_step = thief.is_grounded() && memory.was_grounded && (0.15..0.7).contains(&moved.y.abs());
        memory.step_lag = (memory.step_lag - if is_a_step { moved.y } else { 0.0 }) * (-STEP_EASE * dt).exp();
        memory.shimmy_left = if moved.xz().norm() > 0.01 { 0.12 } else { memory.shimmy_left - dt };
        (memory.feet, memory.velocity, memory.was_grounded) = (feet, velocity, thief.is_grounded());

        let facing = graph.try_get_node(graph[ctx.handle].parent()).ok()?.local_transform().rotation();
        let rope = thief.anchor().map(|anchor| facing.inverse() * (anchor - feet - HANDS));
        let slant = rope.and_then(|rope| UnitQuaternion::rotation_between(&Vector3::y(), &rope)).unwrap_or_default();
        memory.slant += (slant.scaled_axis() * SLANT - memory.slant) * (1.0 - (-12.0 * dt).exp());
        let grip = thief.grip().map(|(_, metres)| metres);
        if std::mem::replace(&mut memory.grip, grip).zip(grip).is_some_and(|(before, now)| before != now) {
            return Some(("rope_climb", 1.8));
        }
        Some(clip_for(thief.state(), speed, memory.shimmy_left > 0.0, memory.is_cheering))
    }
}

/// What her figure is doing, for that of the next scene to go on with.
pub struct AnimationState {
    memory: Memory,
    /// Of each clip.
    times: Vec<f32>,
}

fn player_below(graph: &Graph, figure: Handle<Node>) -> Handle<AnimationPlayer> {
    let found = graph.find(figure, &mut |node| node.cast::<AnimationPlayer>().is_some());
    found.map_or(Handle::NONE, |(player, _)| player.to_variant())
}

impl AnimationState {
    pub fn of(graph: &Graph) -> Option<Self> {
        let (node, figure) = graph.find_first_by_script::<Figure>(graph.get_root())?;
        let clips = graph.try_get(player_below(graph, node)).ok()?.animations();
        let memory = figure.try_get_script::<Figure>()?.memory.clone();
        Some(Self { memory, times: clips.iter().map(|clip| clip.time_position()).collect() })
    }

    pub fn take_up(self, graph: &mut Graph) -> Option<()> {
        let (node, _) = graph.find_first_by_script::<Figure>(graph.get_root())?;
        let (player, (thief, feet)) = (player_below(graph, node), her(graph, node)?);
        let velocity = thief.velocity();
        let animations = graph.try_get_mut(player).ok()?.animations_mut().get_value_mut_silent();
        let clips = self.memory.clips.as_ref().map(|clips| Clips::new(animations, clips.playing));
        animations.iter_mut().zip(self.times).for_each(|(clip, time)| _ = clip.set_time_position(time));
        graph[node].try_get_script_mut::<Figure>()?.memory =
            Memory { player: None, clips, feet, velocity, ..self.memory };
        Some(())
    }
}

fn clip_for(state: &'static str, speed: f32, is_moving: bool, is_cheering: bool) -> (&'static str, f32) {
    match state {
        "idle" | "run" if speed > BREAKS_INTO_A_RUN => ("run", (speed / RUN).min(1.6)),
        "idle" | "run" if speed > 0.3 => ("walk", (speed / WALK).max(0.5)),
        "idle" | "run" => (if is_cheering { "cheer" } else { "idle" }, 1.0),
        "jet" | "hover" => ("idle", 1.0),
        "ledge_grab" if is_moving => ("shimmy", 1.0),
        _ => (state, 1.0),
    }
}

impl ScriptTrait for Figure {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let graph = &mut ctx.scene.graph;
        let player = *self.memory.player.get_or_insert_with(|| {
            let player = player_below(graph, ctx.handle);
            // Left to itself it would play every clip at once.
            _ = graph.try_get_mut(player).map(|player| player.set_auto_apply(false));
            player
        });
        let Some((dt, (clip, speed))) = seen_for(ctx).and_then(|dt| Some((dt, self.observe(ctx, dt)?))) else {
            return Ok(());
        };
        let (graph, memory) = (&mut ctx.scene.graph, &mut self.memory);
        let (height, slant) = (1.0 - memory.squash.0, UnitQuaternion::from_scaled_axis(memory.slant));
        graph[ctx.handle]
            .local_transform_mut()
            .set_position(Vector3::y() * memory.step_lag + HANDS - slant * HANDS)
            .set_rotation(slant * UnitQuaternion::from_axis_angle(&Vector3::z_axis(), -memory.lean.to_radians()))
            .set_scale(Vector3::new(height.powf(-0.5), height, height.powf(-0.5)));

        let Ok(player) = graph.try_get_mut(player) else { return Ok(()) };
        let animations = player.animations_mut().get_value_mut_silent();
        let pose = memory.clips.get_or_insert_with(|| Clips::new(animations, "idle")).play(clip, speed, animations, dt);
        if let Some((_, gait)) = animations.find_by_name_ref(clip).filter(|_| matches!(clip, "walk" | "run")) {
            let foot = gait.time_position() < gait.length() / 2.0;
            memory.steps = memory.steps.wrapping_add((std::mem::replace(&mut memory.foot, foot) != foot).into());
        }
        pose.apply(graph);
        Ok(())
    }
}
