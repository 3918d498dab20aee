//! Repairs to textures.

use crate::document::{Document, index, items_mut, remove};
use serde_json::{Value, json};

/// The engine drops pictures that are files of their own, knows none that an extension names, and refuses the whole
/// model for one that it cannot read.
pub fn tidy(document: &mut Document) {
    let (images, old) = (document.take_list("images"), document.take_list("textures"));
    let mut embedded = vec![None; images.len()];
    let mut embed = |number: usize, document: &mut Document| {
        *embedded.get_mut(number)?.get_or_insert_with(|| {
            let added = add_image(&images[number], number, document);
            added.map_err(|why| document.warnings.push(format!("a texture is left out: {why}"))).ok()
        })
    };
    let mut numbers = Vec::new();
    for texture in &old {
        let others = texture["extensions"].as_object().into_iter().flat_map(|all| all.values());
        let source = [texture].into_iter().chain(others).find_map(|it| embed(index(&it["source"])?, document));
        numbers.push(
            source.map(|source| document.push("textures", json!({"source": source, "sampler": texture["sampler"]}))),
        );
    }
    for material in items_mut(&mut document.json, "materials") {
        renumber(material, &numbers);
        material.get_mut("pbrMetallicRoughness").into_iter().for_each(|it| renumber(it, &numbers));
    }
}

/// Returns its new number.
fn add_image(image: &Value, number: usize, document: &mut Document) -> Result<usize, String> {
    let file = image["uri"].as_str().filter(|uri| !uri.starts_with("data:"));
    let name = file.or(image["name"].as_str()).map_or_else(|| number.to_string(), |name| format!("{name:.200}"));
    let view = match image["uri"].as_str() {
        Some(uri) => document.add_view(document.read_uri(uri)?),
        None => index(&image["bufferView"]).unwrap_or(usize::MAX),
    };
    let bytes = document.views.get(view).ok_or_else(|| format!("its picture {name} has no data"))?;
    image::load_from_memory(bytes).map_err(|why| format!("its picture {name} cannot be read ({why})"))?;
    // The engine needs a type to be given, and goes by the bytes.
    Ok(document.push("images", json!({"bufferView": view, "mimeType": "image/png"})))
}

fn renumber(owner: &mut Value, numbers: &[Option<usize>]) {
    for key in ["baseColorTexture", "metallicRoughnessTexture", "normalTexture", "occlusionTexture", "emissiveTexture"]
    {
        let mut used = remove(owner, key);
        if let Some(number) = index(&used["index"]).and_then(|old| *numbers.get(old)?) {
            used["index"] = number.into();
            owner[key] = used;
        } else if key == "emissiveTexture" && !used.is_null() {
            // Or all of it would glow.
            remove(owner, "emissiveFactor");
        }
    }
}
