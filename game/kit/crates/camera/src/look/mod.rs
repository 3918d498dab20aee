//! What is drawn so that the player can see her.

mod drop_shadow;
mod fading;
mod see_through;
mod split_screen;

pub use drop_shadow::DropShadow;
pub(crate) use fading::Fades;
pub use fading::Fading;
pub use see_through::{SeeThrough, SilhouettePass};
pub use split_screen::SplitScreen;
