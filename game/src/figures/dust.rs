//! Puffs of dust at her feet, and a trail in the hue of the move that she is making.

use super::{Figure, her, seen_for};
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
    material::{Material, MaterialResource},
    plugin::error::GameResult,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            Mesh, MeshBuilder,
            surface::{CUBE, SurfaceBuilder},
        },
        node::Node,
    },
    script::{ScriptContext, ScriptTrait},
};
use magpie_kit::{Event, Kit, PlayerCamera};

const MOST_MOTES: usize = 56;
/// In `data/materials`: dust, and then the trail of each move.
const MATERIALS: [&str; 5] = ["dust", "kick", "plunge", "grab", "dash"];
/// In radians. Motes that are this far apart never line up.
const GOLDEN_ANGLE: f32 = 2.4;
/// Motes shrink within this many metres of the lens, where they would be seen for the cubes that they are.
const SHRINKS_WITHIN: f32 = 3.0;

/// Throws up dust and leaves trails. Put it on the node that has the Figure script.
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
    materials: Vec<MaterialResource>,
    camera: Handle<Node>,
    thrown: usize,
    steps: u32,
    /// Seconds until the trail's next mote.
    trail_in: f32,
}

#[derive(Clone, Debug, Default)]
struct Mote {
    mesh: Handle<Mesh>,
    place: Vector3<f32>,
    velocity: Vector3<f32>,
    size: f32,
    /// From 1 to 0.
    life: f32,
}

impl Default for Dust {
    fn default() -> Self {
        Self { size: 0.2.into(), memory: Memory::default() }
    }
}

impl Memory {
    /// Those of older code are found again by their name.
    fn gather(&mut self, ctx: &mut ScriptContext) {
        self.materials = MATERIALS
            .map(|name| ctx.resource_manager.request::<Material>(format!("data/materials/{name}.material")))
            .into();
        let graph = &mut ctx.scene.graph;
        self.camera =
            graph.find_from_root(&mut |it| it.has_script::<PlayerCamera>()).map_or(Handle::NONE, |(it, _)| it);
        let mut meshes: Vec<_> =
            graph.pair_iter().filter(|(_, node)| node.name() == "Dust mote").map(|(it, _)| it.to_variant()).collect();
        meshes.resize_with(MOST_MOTES, || {
            let base = BaseBuilder::new().with_name("Dust mote").with_visibility(false).with_cast_shadows(false);
            MeshBuilder::new(base).with_surfaces(vec![SurfaceBuilder::new(CUBE.resource()).build()]).build(graph)
        });
        self.motes = meshes.into_iter().map(|mesh| Mote { mesh, life: 1e-6, ..Default::default() }).collect();
    }

    /// Sends `count` motes outwards from a place.
    fn throw(&mut self, graph: &mut Graph, material: usize, place: Vector3<f32>, count: u8, speed: f32, size: f32) {
        for _ in 0..count {
            self.thrown = (self.thrown + 1) % (MOST_MOTES * 1000);
            let (across, along) = (self.thrown as f32 * GOLDEN_ANGLE).sin_cos();
            let (out, mote) = (Vector3::new(across, 0.0, along), &mut self.motes[self.thrown % MOST_MOTES]);
            let size = size * (0.8 + 0.2 * (self.thrown as f32).sin());
            *mote = Mote {
                mesh: mote.mesh,
                place: place + out * 0.15,
                velocity: out * speed + Vector3::y() * 0.8,
                size,
                life: 1.0,
            };
            if let Ok(mesh) = graph.try_get_mut(mote.mesh) {
                mesh.surfaces_mut()[0].set_material(self.materials[material].clone());
                mesh.set_visibility(true);
            }
        }
    }

    fn drift(&mut self, graph: &mut Graph, dt: f32) {
        let lens = graph.try_get_node(self.camera).ok().map(|camera| camera.global_position());
        for (index, mote) in self.motes.iter_mut().enumerate().filter(|(_, mote)| mote.life > 0.0) {
            mote.life -= dt / 0.45;
            mote.velocity *= (-5.0 * dt).exp();
            mote.place += mote.velocity * dt;
            let Ok(mesh) = graph.try_get_mut(mote.mesh) else { continue };
            let tumble =
                UnitQuaternion::from_euler_angles(index as f32 + mote.life * 3.0, index as f32 * GOLDEN_ANGLE, 0.6);
            let far = lens.map_or(1.0, |lens| ((mote.place - lens).norm() / SHRINKS_WITHIN).min(1.0));
            let scale = Vector3::repeat((mote.size * mote.life * far * far).max(1e-3));
            mesh.local_transform_mut().set_position(mote.place).set_rotation(tumble).set_scale(scale);
            if mote.life <= 0.0 {
                mesh.set_visibility(false);
            }
        }
    }
}

impl ScriptTrait for Dust {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(dt) = seen_for(ctx) else { return Ok(()) };
        let (memory, size) = (&mut self.memory, *self.size);
        if memory.motes.is_empty() {
            memory.gather(ctx);
        }
        let graph = &mut ctx.scene.graph;
        let Some((state, feet)) = her(graph, ctx.handle).map(|(thief, feet)| (thief.state(), feet)) else {
            return Ok(());
        };
        let (ankles, middle) = (feet + Vector3::y() * 0.08, feet + Vector3::y() * 0.8);
        for event in ctx.plugins.get::<Kit>().events() {
            match event {
                Event::Jump => memory.throw(graph, 0, ankles, 4, 1.5, size * 0.8),
                Event::Land => memory.throw(graph, 0, ankles, 7, 3.0, size),
                Event::Thud => memory.throw(graph, 2, ankles, 14, 9.0, size),
                Event::Move("wall_kick") => memory.throw(graph, 1, ankles, 6, 3.0, size * 0.8),
                Event::Move("ledge_grab") => memory.throw(graph, 3, feet + Vector3::y() * 1.45, 5, 2.0, size * 0.5),
                Event::Move("dash") => memory.throw(graph, 4, middle, 10, 6.0, size * 0.8),
                _ => {}
            }
        }
        let steps = graph[ctx.handle].try_get_script::<Figure>().map_or(0, Figure::steps);
        if std::mem::replace(&mut memory.steps, steps) != steps {
            memory.throw(graph, 0, ankles, 2, 0.5, size * 0.6);
        }
        memory.trail_in -= dt;
        let trail =
            [("wall_kick", 1), ("plunge", 2), ("plunge_jump", 2), ("dash", 4)].into_iter().find(|(it, _)| *it == state);
        if let Some((_, material)) = trail.filter(|_| memory.trail_in <= 0.0) {
            memory.throw(graph, material, middle, 1, 0.3, size * 0.7);
            memory.trail_in = 0.015;
        }
        memory.drift(graph, dt);
        Ok(())
    }
}
