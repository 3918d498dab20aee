//! Making any deferred material see-through.

use fyrox::{
    core::Uuid,
    graphics::gpu_program::{ShaderProperty, ShaderPropertyKind, ShaderResourceKind},
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    scene::mesh::Mesh,
};
use magpie_core::tuning::prelude::*;
use std::collections::HashMap;

const PROPERTY: &str = "fadedShare";
/// Ends the name of a shader that has been given the dither.
const MARK: &str = " (fading)";
const DITHER: &str = "
    if (fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) < properties.fadedShare) discard;";

/// The shaders of one scene that have the dither, by the id of the one that each was made from.
#[derive(Debug, Default, Visit)]
pub struct Dither {
    #[visit(skip)]
    shaders: HashMap<Uuid, ShaderResource>,
}

impl Dither {
    /// Leaves out this share of a mesh's pixels. Each surface gets a material of its own, the first time.
    pub fn paint(&mut self, graph: &mut Graph, mesh: Handle<Node>, share: f32) {
        for surface in graph.try_get_mut_of_type::<Mesh>(mesh).map(Mesh::surfaces_mut).unwrap_or_default() {
            let mut material = surface.material().clone();
            self.paint_material(&mut material, share);
            surface.set_material(material);
        }
    }

    /// The same for one material, which is replaced by a copy the first time.
    pub fn paint_material(&mut self, material: &mut MaterialResource, share: f32) {
        let copy = material.state().data().and_then(|material| self.fading_copy(material));
        copy.into_iter().for_each(|copy| *material = MaterialResource::new_embedded(copy));
        material.state().data().into_iter().for_each(|material| material.set_property(PROPERTY, share));
    }

    /// None if it is one already.
    fn fading_copy(&mut self, material: &Material) -> Option<Material> {
        let (original, id) = (material.shader(), material.shader().resource_uuid());
        let mut state = original.state();
        let definition = &state.data().filter(|shader| !shader.definition.name.ends_with(MARK))?.definition;
        let shader = self.shaders.entry(id).or_insert_with(|| {
            let mut definition = definition.clone();
            definition.name += MARK;
            let group = definition.resources.iter_mut().find(|resource| resource.name.as_str() == "properties");
            if let Some(ShaderResourceKind::PropertyGroup(properties)) = group.map(|group| &mut group.kind) {
                properties.push(ShaderProperty::new(PROPERTY, ShaderPropertyKind::Float { value: 0.0 }));
                for pass in definition.passes.iter_mut().filter(|pass| pass.name == "GBuffer") {
                    // Or a wall would vanish once the camera is inside it.
                    pass.draw_parameters.cull_face = None;
                    let source = &mut pass.fragment_shader.0;
                    let body = source.find("void main").and_then(|main| Some(main + source[main..].find('{')? + 1));
                    body.into_iter().for_each(|body| source.insert_str(body, DITHER));
                }
            }
            ShaderResource::new_embedded(Shader { definition, cache_index: Default::default() })
        });
        let mut copy = Material::from_shader(shader.clone());
        material.bindings().iter().for_each(|(name, binding)| copy.bind(name.clone(), binding.clone()));
        Some(copy)
    }
}
