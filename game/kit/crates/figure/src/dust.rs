//! Puffs of dust at her feet, and a trail in the hue of the move that she is making.

use crate::{Figure, shown::character_above};
use fyrox::{
    core::{algebra::UnitQuaternion, color::Color},
    material::MaterialResource,
    scene::{
        base::BaseBuilder,
        mesh::{
            Mesh, MeshBuilder,
            surface::{CUBE, SurfaceBuilder},
        },
    },
};
use magpie_core::{
    Ability, Behaviour, Event, Frame, Tick,
    look::{Paint, set_visible},
    scripts::{lend, script},
    space::{UP, Vec3, position_of},
    tuning::prelude::*,
};

const MOST_MOTES: usize = 56;
const SPRAY: Color = Color::opaque(150, 215, 255);
const DUST: Color = Color::opaque(215, 220, 240);
/// In radians. Motes that are this far apart never line up.
const GOLDEN_ANGLE: f32 = 2.4;
/// Motes shrink within this many metres of the lens, where they would be seen for the cubes that they are.
const SHRINKS_WITHIN: f32 = 3.0;
/// In seconds.
const LIFE: f32 = 0.45;
/// How fast a mote slows, per second.
const DRAG: f32 = 5.0;

/// Throws up dust and leaves trails. Put it on the node that has the Figure script, after that.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f0b0a57-30d4-4f0c-9b39-1f6c1c0a7c02")]
#[visit(optional)]
pub struct Dust {
    /// Of the largest mote, in metres.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    size: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    memory: Memory,
}

#[derive(Clone, Debug, Default)]
struct Memory {
    motes: Vec<Mote>,
    thrown: usize,
    steps: u32,
    was_in_the_air: bool,
    /// As of the last tick, since a splash is where she was before she was brought back.
    feet: Vec3,
    /// One for each mote, made when they are first drawn.
    meshes: Vec<Handle<Node>>,
    /// Dust, spray, and then the hue of each ability.
    materials: Vec<MaterialResource>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Mote {
    from: Vec3,
    velocity: Vec3,
    size: f32,
    stuff: Stuff,
    /// The scene's seconds when it was thrown.
    born: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stuff {
    #[default]
    Dust,
    /// It is thrown high.
    Spray,
    Spark(Ability),
}

/// Some motes that go outwards together.
struct Puff {
    stuff: Stuff,
    /// As a share of her height.
    height: f32,
    count: u8,
    speed: f32,
    size: f32,
}

const ANKLES: f32 = 0.05;
const STEP: Puff = Puff { stuff: Stuff::Dust, height: ANKLES, count: 2, speed: 0.5, size: 0.6 };
const LANDING: Puff = Puff { count: 7, speed: 3.0, size: 1.0, ..STEP };

impl Puff {
    fn of_event(event: &Event) -> Option<Self> {
        let (stuff, height, count, speed, size) = match event {
            Event::Jump => (Stuff::Dust, ANKLES, 4, 1.5, 0.8),
            Event::Move("skid") => (Stuff::Dust, ANKLES, 6, 2.5, 1.0),
            Event::Move("long_jump" | "air_jump" | "spring") => (Stuff::Dust, ANKLES, 9, 5.0, 0.9),
            Event::Splash => (Stuff::Spray, 0.2, 22, 5.0, 1.5),
            Event::Thud => (Stuff::Spark(Ability::Plunge), ANKLES, 14, 9.0, 1.0),
            Event::Move("wall_kick") => (Stuff::Spark(Ability::WallKick), ANKLES, 6, 3.0, 0.8),
            Event::Move("ledge_grab") => (Stuff::Spark(Ability::LedgeGrab), 0.9, 5, 2.0, 0.5),
            Event::Move("dash") => (Stuff::Spark(Ability::DashBubble), 0.5, 10, 6.0, 0.8),
            _ => return None,
        };
        Some(Self { stuff, height, count, speed, size })
    }

    fn of_trail(state: &str) -> Option<Self> {
        let (stuff, height, speed, size) = match state {
            "slide" => (Stuff::Dust, ANKLES, 1.2, 0.85),
            "long_jump" | "skid_flip" | "wall_slide" => (Stuff::Dust, 0.5, 0.3, 0.45),
            "wall_kick" => (Stuff::Spark(Ability::WallKick), 0.5, 0.3, 0.7),
            "plunge" | "plunge_jump" => (Stuff::Spark(Ability::Plunge), 0.5, 0.3, 0.7),
            "dash" => (Stuff::Spark(Ability::DashBubble), 0.5, 0.3, 0.7),
            _ => return None,
        };
        Some(Self { stuff, height, count: 1, speed, size })
    }
}

impl Default for Dust {
    fn default() -> Self {
        Self { size: 0.2.into(), memory: Memory::default() }
    }
}

impl ScriptTrait for Dust {}

impl Behaviour for Dust {
    fn tick(&mut self, node: Handle<Node>, tick: &mut Tick) {
        let Some((body, character)) = character_above(node, tick.graph, tick.registry) else { return };
        let (subject, memory) = (character.subject(position_of(tick.graph, body)), &mut self.memory);
        let steps = script::<Figure>(tick.graph, node).map_or(0, Figure::steps);
        let has_stepped = std::mem::replace(&mut memory.steps, steps) != steps;
        let has_landed = std::mem::replace(&mut memory.was_in_the_air, subject.velocity.y < -1.0 && !subject.grounded)
            && subject.grounded;
        let events = tick.events.iter().filter(|_| body == tick.index.character).filter_map(Puff::of_event);
        let own = [has_stepped.then_some(STEP), has_landed.then_some(LANDING), Puff::of_trail(character.state())];
        memory.motes.resize(MOST_MOTES, Mote { born: -LIFE, ..Default::default() });
        let feet_before = std::mem::replace(&mut memory.feet, subject.feet);
        for puff in events.chain(own.into_iter().flatten()) {
            let (feet, lift) = if puff.stuff == Stuff::Spray { (feet_before, 9.0) } else { (subject.feet, 0.8) };
            for _ in 0..puff.count {
                memory.thrown = (memory.thrown + 1) % (MOST_MOTES * 1000);
                let (across, along) = (memory.thrown as f32 * GOLDEN_ANGLE).sin_cos();
                let out = Vec3::new(across, 0.0, along);
                memory.motes[memory.thrown % MOST_MOTES] = Mote {
                    from: feet + UP * subject.height * puff.height + out * 0.15,
                    velocity: out * puff.speed + UP * lift * (1.0 + 0.5 * (memory.thrown as f32 * 1.7).sin()),
                    size: *self.size * puff.size * (0.8 + 0.2 * (memory.thrown as f32).sin()),
                    stuff: puff.stuff,
                    born: tick.number as f32 * tick.dt,
                };
            }
        }
    }
}

pub(crate) fn draw_all(frame: &mut Frame) {
    for &node in frame.index.all_with::<Dust>() {
        lend(frame, node, |dust: &mut Dust, frame| dust.memory.draw(node, frame));
    }
}

impl Memory {
    /// Those of older code are found again by their name.
    fn make_meshes(&mut self, node: Handle<Node>, graph: &mut Graph) {
        let name = format!("Dust mote of {}", node.index());
        let hues = [SPRAY].into_iter().chain(Ability::ALL.iter().map(|it| it.hue()));
        self.materials = [Paint::bright(DUST)].into_iter().chain(hues.map(Paint::glowing)).collect();
        self.meshes = graph.pair_iter().filter(|(_, node)| node.name() == name).map(|(mesh, _)| mesh).collect();
        self.meshes.resize_with(MOST_MOTES, || {
            let base = BaseBuilder::new().with_name(&name).with_visibility(false).with_cast_shadows(false);
            MeshBuilder::new(base)
                .with_surfaces(vec![SurfaceBuilder::new(CUBE.resource()).build()])
                .build(graph)
                .to_base()
        });
        // Until the next tick the engine would take them for visible.
        self.meshes.iter().for_each(|mesh| graph.update_hierarchical_data_for_descendants(*mesh));
    }

    fn draw(&mut self, node: Handle<Node>, frame: &mut Frame) {
        if self.meshes.is_empty() {
            self.make_meshes(node, frame.graph);
        }
        for (index, (mote, &handle)) in self.motes.iter().zip(&self.meshes).enumerate() {
            let age = (frame.seconds - mote.born).max(0.0);
            let Ok(mesh) = frame.graph.try_get_mut_of_type::<Mesh>(handle) else { continue };
            if age >= LIFE && !mesh.visibility() {
                continue;
            }
            let (place, life) = (mote.from + mote.velocity * (1.0 - (-DRAG * age).exp()) / DRAG, 1.0 - age / LIFE);
            let tumble = UnitQuaternion::from_euler_angles(index as f32 + life * 3.0, index as f32 * GOLDEN_ANGLE, 0.6);
            let far = ((place - frame.shown.pose.position()).norm() / SHRINKS_WITHIN).min(1.0);
            let scale = Vec3::repeat((mote.size * life * far * far).max(1e-3));
            mesh.local_transform_mut().set_position(place).set_rotation(tumble).set_scale(scale);
            let material = &self.materials[match mote.stuff {
                Stuff::Dust => 0,
                Stuff::Spray => 1,
                Stuff::Spark(ability) => ability as usize + 2,
            }];
            mesh.surfaces_mut().iter_mut().for_each(|surface| surface.set_material(material.clone()));
            set_visible(frame.graph, handle, age < LIFE);
            frame.graph.update_hierarchical_data_for_descendants(handle);
        }
    }
}
