//! Fields that refer to a file, whatever kind of file it is.

use crate::workshop::Workshop;
use fyrox::{
    asset::{Resource, TypedResourceData, untyped::UntypedResource},
    core::{futures::executor::block_on, reflect::Reflect},
    material::{Material, shader::Shader},
    resource::{model::Model, texture::Texture},
    scene::{mesh::surface::SurfaceData, sound::SoundBuffer},
};
use std::{
    any::TypeId,
    path::{Component, Path},
};

type Retype = fn(UntypedResource) -> Option<Box<dyn Reflect>>;

fn as_kind<T: TypedResourceData>(value: &dyn Reflect) -> Option<(UntypedResource, Retype)> {
    let retype: Retype = |untyped| untyped.try_cast::<T>().map(|typed| Box::new(typed) as Box<dyn Reflect>);
    let mut found = None;
    value.downcast_ref::<Resource<T>>(&mut |typed| found = typed.map(|typed| (typed.clone().into_untyped(), retype)));
    found
}

fn identify(value: &dyn Reflect) -> Option<(UntypedResource, Retype)> {
    let kinds = [
        as_kind::<Material>,
        as_kind::<SurfaceData>,
        as_kind::<Texture>,
        as_kind::<Model>,
        as_kind::<Shader>,
        as_kind::<SoundBuffer>,
    ];
    kinds.iter().find_map(|kind| kind(value))
}

/// `None` and `Some`, if `of` is an optional resource. The Inspector does not edit these as enums.
pub fn optional_variants(of: TypeId) -> Vec<Box<dyn Reflect>> {
    fn both<T: TypedResourceData>(of: TypeId) -> Option<Vec<Box<dyn Reflect>>> {
        let variants = || [None, Some(Resource::<T>::default())].map(|variant| Box::new(variant) as _).into();
        (of == TypeId::of::<Option<Resource<T>>>()).then(variants)
    }
    let kinds =
        [both::<Material>, both::<SurfaceData>, both::<Texture>, both::<Model>, both::<Shader>, both::<SoundBuffer>];
    kinds.iter().find_map(|kind| kind(of)).unwrap_or_default()
}

pub fn is_resource(value: &dyn Reflect) -> bool {
    value.type_name().starts_with("fyrox_resource::")
}

pub fn resource_in(value: &dyn Reflect) -> Option<UntypedResource> {
    identify(value).map(|(resource, _)| resource)
}

/// Its path, or its name if it is built in.
pub fn name_of(resource: &UntypedResource, workshop: &Workshop) -> String {
    if resource.is_embedded() {
        return "(embedded)".to_owned();
    }
    match workshop.engine.resource_manager.resource_path(resource) {
        Some(path) => path.to_string_lossy().replace('\\', "/"),
        None => format!("(missing {})", resource.resource_uuid()),
    }
}

pub fn load(name: &str, workshop: &Workshop) -> Result<UntypedResource, String> {
    let (path, manager) = (Path::new(name), &workshop.engine.resource_manager);
    let is_built_in = manager.state().built_in_resources.is_built_in_resource_path(path);
    let is_in_data = path.starts_with("data") && path.components().all(|part| matches!(part, Component::Normal(_)));
    if !(is_built_in || is_in_data && path.is_file()) {
        let state = manager.state();
        let built_in = state.built_in_resources.keys().cloned();
        let files = fyrox::walkdir::WalkDir::new("data").into_iter().flatten().map(|file| file.into_path());
        let known = built_in.chain(files).map(|path| path.to_string_lossy().into_owned());
        return Err(format!(
            "`{name}` is neither a file in data/ nor built in{}",
            magpie_kit::tooling::suggestion(name, known)
        ));
    }
    block_on(manager.request_untyped(path)).map_err(|why| format!("{name} cannot be loaded: {why}"))
}

/// The named resource, as a value for `field`.
pub fn load_for(field: &dyn Reflect, name: &str, workshop: &Workshop) -> Result<Box<dyn Reflect>, String> {
    let (_, retype) = identify(field).ok_or("it does not take a file")?;
    retype(load(name, workshop)?).ok_or_else(|| format!("{name} is the wrong kind of file for it"))
}
