//! Names that cost nothing to copy or compare, and mean the same after a reload of the code.

use fyrox::core::visitor::prelude::*;
use serde::{Deserialize, Serialize};

/// A hash of the name of a move or an action. The default is the name of nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Visit, Serialize, Deserialize)]
pub struct Name(u32);

impl Name {
    /// The same text always gives the same name.
    pub const fn new(text: &str) -> Self {
        // FNV-1a, since the standard library's hashers cannot be used in a constant.
        let (mut hash, mut rest) = (0x811c_9dc5_u32, text.as_bytes());
        while let [byte, after @ ..] = rest {
            (hash, rest) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), after);
        }
        Self(hash)
    }
}
