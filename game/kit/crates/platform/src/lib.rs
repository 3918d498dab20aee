//! Files, threads and output, which a browser has in another way or not at all. `desktop` and `browser` offer the same
//! names, and no other crate of the kit asks which it is compiled for, except through [`IS_A_BROWSER`].

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod read_only;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use read_only::{ReadOnly, Source, absent};

/// Files come by download, and nothing may wait for one.
pub const IS_A_BROWSER: bool = cfg!(target_family = "wasm");

/// How the name of a file ends until [`replace`] has written all of it.
pub const DRAFT: &str = ".draft";
