//! Letters that the engine's font lacks are taken from the system's fonts.

use fyrox::gui::font::{BUILT_IN_FONT, Font, FontResource};
use std::collections::HashSet;

/// Of a font's atlas, in pixels.
const PAGE: usize = 1024;

#[derive(Debug, Default)]
pub struct Lettering {
    /// They are listed the first time that one is needed.
    system: Option<fontdb::Database>,
    tried: HashSet<char>,
}

fn has(font: &FontResource, sign: char) -> bool {
    let font = font.data_ref();
    font.inner.as_ref().is_some_and(|inner| inner.has_glyph(sign))
        || font.fallbacks.iter().flatten().any(|other| has(other, sign))
}

impl Lettering {
    /// Call it before the text is first drawn, since the engine remembers a letter as missing.
    pub fn provide_for(&mut self, text: &str) {
        let usual = BUILT_IN_FONT.resource();
        for sign in text.chars().filter(|sign| self.tried.insert(*sign) && !has(&usual, *sign)) {
            let system = self.system.get_or_insert_with(|| {
                let mut system = fontdb::Database::new();
                system.load_system_fonts();
                system
            });
            // The engine reads only the first face of a file.
            let mut faces: Vec<_> = system.faces().filter(|face| face.index == 0).collect();
            faces.sort_by_key(|face| {
                (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400), face.monospaced)
            });
            let load = |bytes: &[u8], _| {
                let face = ttf_parser::Face::parse(bytes, 0).ok()?;
                face.glyph_bounding_box(face.glyph_index(sign)?)?;
                Font::from_memory(bytes, PAGE, Default::default(), Vec::new()).ok()
            };
            let font = faces.into_iter().find_map(|face| system.with_face_data(face.id, load)?);
            usual.data_ref().fallbacks.extend(font.map(|font| Some(FontResource::new_embedded(font))));
        }
    }
}
