//! The code that answers the editor's questions about a scene.

use magpie_kit::tooling::EditorAids;
use magpie_reload::Code;

/// Reloaded scripts are known only to their own code.
#[derive(Clone)]
pub enum Aids {
    BuiltIn(EditorAids),
    Reloaded(Code),
}

impl Aids {
    /// None while new code is being swapped in.
    pub fn get(&self) -> Option<EditorAids> {
        match self {
            Self::BuiltIn(aids) => Some(*aids),
            Self::Reloaded(code) => code.editor_aids(),
        }
    }
}
