//! The kit's traits, each with an example. Their own crates cannot name `magpie_kit`.

/// ```
/// use magpie_kit::{Behaviour, Tick, prelude::*};
///
/// struct Balloon;
///
/// impl Behaviour for Balloon {
///     fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
///         tick.graph[node].local_transform_mut().offset(Vector3::y() * tick.dt);
///     }
/// }
/// ```
pub use magpie_core::Behaviour;

/// ```
/// use magpie_kit::{BotStep, InputFrame, StepContext};
///
/// /// `chase = "Goose"`, with an `until` to end it.
/// #[derive(Default)]
/// struct Chase;
///
/// impl BotStep for Chase {
///     type Order = String;
///
///     fn act(&mut self, name: &String, now: &StepContext) -> Result<InputFrame, String> {
///         let place = now.position_of(name).ok_or("found nothing to chase")?;
///         Ok(now.walk_to(place, place))
///     }
/// }
/// ```
pub use magpie_core::BotStep;

/// ```
/// use magpie_kit::{CameraContext, CameraRig, Pose};
///
/// struct SideOn;
///
/// impl CameraRig for SideOn {
///     fn place(&mut self, cx: &CameraContext, pose: &mut Pose) -> f32 {
///         (pose.pivot, pose.yaw, pose.pitch) = (cx.subject.head(), 90.0, 5.0);
///         9.0
///     }
/// }
/// ```
pub use magpie_director::CameraRig;

/// ```
/// use magpie_kit::{CameraContext, CameraStage, View};
///
/// struct OverTheShoulder;
///
/// impl CameraStage for OverTheShoulder {
///     fn effect(&mut self, _: &CameraContext, view: &mut View) {
///         view.position += magpie_kit::space::right(view.yaw) * 0.5;
///     }
/// }
/// ```
pub use magpie_director::CameraStage;

/// ```
/// use magpie_kit::{Character, Tick};
///
/// fn is_swinging(tick: &Tick) -> bool {
///     tick.registry.role::<dyn Character>(tick.graph, tick.index.character).is_some_and(|her| her.state() == "swing")
/// }
/// ```
pub use magpie_core::Character;

/// ```
/// use magpie_kit::{DeedScript, Tick, prelude::*};
///
/// struct Vanish;
///
/// impl DeedScript for Vanish {
///     fn perform(&mut self, node: Handle<Node>, tick: &mut Tick, _is_catching_up: bool) {
///         tick.graph[node].set_enabled(false);
///     }
/// }
/// ```
pub use magpie_story::DeedScript;

/// ```
/// use magpie_kit::{Action, Kit, Registry};
///
/// fn whistling(registry: &mut Registry) {
///     registry.action(Action::new("whistle"), "G", "RB");
/// }
///
/// assert!(Kit::basic().with(whistling).registry().check().is_ok());
/// ```
pub use magpie_core::Feature;

/// ```
/// use magpie_kit::{FollowCamera, Tick};
///
/// fn is_in_a_shot(tick: &Tick) -> Option<bool> {
///     Some(tick.registry.role::<dyn FollowCamera>(tick.graph, tick.index.camera)?.locks_input(tick.graph))
/// }
/// ```
pub use magpie_core::FollowCamera;

/// ```
/// use magpie_kit::{Event, GameEvent};
///
/// #[derive(Debug)]
/// struct Sneezed;
///
/// impl std::fmt::Display for Sneezed {
///     fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
///         out.write_str("sneezed")
///     }
/// }
///
/// impl GameEvent for Sneezed {}
///
/// assert!(Event::custom(Sneezed).get::<Sneezed>().is_some());
/// ```
pub use magpie_core::GameEvent;

/// ```
/// use magpie_kit::{InputContext, InputFrame, InputSource};
///
/// struct Shy;
///
/// impl InputSource for Shy {
///     fn read(&mut self, cx: &InputContext) -> InputFrame {
///         InputFrame::towards(cx.position_of(cx.node) - cx.position_of(cx.player))
///     }
/// }
/// ```
pub use magpie_core::InputSource;

/// ```
/// use magpie_kit::{Action, Move, MoveInfo, State, Step, prelude::*};
///
/// struct Rocket;
///
/// impl Move for Rocket {
///     fn info(&self) -> MoveInfo {
///         MoveInfo::new("rocket")
///     }
///
///     fn try_start(&mut self, step: &mut Step) -> bool {
///         let starts = step.motion.take(Action::Interact);
///         if starts {
///             step.motion.launch(Vector3::y() * 15.0);
///         }
///         starts
///     }
///
///     fn advance(&mut self, step: &mut Step) -> Option<State> {
///         step.rise()
///     }
/// }
/// ```
pub use magpie_character::Move;

/// ```
/// use magpie_kit::{Tick, prelude::*};
///
/// trait Flammable {
///     fn ignite(&mut self);
/// }
///
/// magpie_kit::role!(Flammable);
///
/// fn set_alight(node: Handle<Node>, tick: &mut Tick) {
///     tick.registry.lend_each::<dyn Flammable, _>(tick.graph, node, |script, _| script.ignite());
/// }
/// ```
pub use magpie_core::Role;

/// ```
/// use magpie_kit::{Progress, Saved};
///
/// #[derive(Default, serde::Serialize, serde::Deserialize)]
/// struct Coins(u32);
///
/// impl Saved for Coins {
///     const KEY: &str = "purse.coins";
/// }
///
/// let mut progress = Progress::default();
/// progress.store(&Coins(3));
/// assert_eq!(progress.load::<Coins>().0, 3);
/// ```
pub use magpie_core::Saved;

/// ```
/// use magpie_kit::{Tick, prelude::*};
///
/// #[derive(Debug, Default, Visit)]
/// struct Tide {
///     metres: f32,
/// }
///
/// fn rise(tick: &mut Tick) {
///     tick.states.get_mut::<Tide>().metres += 0.1 * tick.dt;
/// }
/// ```
pub use magpie_core::SceneState;

/// ```
/// use magpie_kit::{Travels, prelude::*, space::Shift};
///
/// struct Tether(Vector3<f32>);
///
/// impl Travels for Tether {
///     fn carry_on_from(&mut self, other: &dyn std::any::Any, shift: Shift) {
///         if let Some(Self(anchor)) = other.downcast_ref() {
///             self.0 = shift.point(*anchor);
///         }
///     }
/// }
/// ```
pub use magpie_core::Travels;

/// ```
/// struct Puzzle;
///
/// impl magpie_kit::Wired for Puzzle {
///     fn quests(&self) -> Vec<String> {
///         vec!["puzzle_solved".to_owned()]
///     }
/// }
/// ```
pub use magpie_story::Wired;

/// ```
/// use magpie_kit::{Probe, STOPS_THIEF, Tick, World, prelude::*, space};
///
/// fn headroom(node: Handle<Node>, tick: &Tick) -> f32 {
///     let world = tick.index.world(tick.graph, STOPS_THIEF, node);
///     world.room(Probe::Ray, space::position_of(tick.graph, node), Vector3::y() * 10.0)
/// }
/// ```
pub use magpie_core::world::World;
