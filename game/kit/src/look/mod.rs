//! What is drawn, as against what is simulated.

mod drop_shadow;
mod interpolation;
mod paint;
mod see_through;

pub use drop_shadow::DropShadow;
pub(crate) use interpolation::Interpolation;
pub(crate) use paint::Paint;
pub use see_through::SeeThrough;
pub(crate) use see_through::SilhouettePass;
