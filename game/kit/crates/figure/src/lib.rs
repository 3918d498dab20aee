//! How a character of `magpie-kit` looks: her model and its clips, her dust, her shadow and her silhouette, and the
//! things that fade so that she can be seen. None of it changes how she moves.
#![warn(missing_docs)]

mod clip_names;
mod dither;
mod drop_shadow;
mod dust;
mod fading;
mod figure;
mod fitting;
mod flowing;
mod machine;
mod mixer;
mod near_props;
mod nearness;
mod posture;
mod rigging;
mod see_through;
mod shown;
mod table;
mod view_cell;

pub use drop_shadow::DropShadow;
pub use dust::Dust;
pub use fading::Fading;
pub use figure::Figure;
pub use see_through::{SeeThrough, SilhouettePass};
pub use shown::Puppet;
pub use table::{ClipRow, matched_clips};
pub use view_cell::ViewCell;

use fyrox::gui::inspector::editors::{
    collection::VecCollectionPropertyEditorDefinition, inherit::InheritablePropertyEditorDefinition,
};
use magpie_core::{Phase, Registry, Travels, tuning::prelude::*};

/// All of it.
pub fn register(registry: &mut Registry) {
    registry.script::<Figure>("Figure").behaviour(Phase::Move).role::<dyn Travels>().needs(Figure::needs_its_clips);
    registry.script::<Dust>("Dust").behaviour(Phase::Move);
    registry.script::<SeeThrough>("See Through");
    registry.script::<DropShadow>("Drop Shadow");
    registry.script::<Fading>("Fading");
    registry.script::<ViewCell>("View Cell").only_hides().gizmo(ViewCell::draw_gizmo);
    registry.system(Phase::Cameras, fading::fade_all);
    registry.draw_system(view_cell::hide_the_unseen);
    registry.draw_system(figure::draw_all);
    registry.draw_system(dust::draw_all);
    registry.draw_system(flowing::tell_the_time);
    registry.draw_system(drop_shadow::draw_all);
    registry.draw_system(nearness::clear_the_lens);
    registry.draw_system(near_props::fade_all);
    registry.wearing(figure::wear);
    registry.trace_field("clip", figure::traced_clip);
    registry.list_item::<ClipRow>();
    registry.editors(|editors| {
        editors.insert(magpie_story::Unindented::<ClipRow>::default());
        editors.register_inheritable_vec_collection::<ClipRow>();
        // The editor or the game may have registered these.
        if !editors.definitions().contains_key(&std::any::TypeId::of::<InheritableVariable<Vec<Handle<Node>>>>()) {
            editors.insert(VecCollectionPropertyEditorDefinition::<Handle<Node>>::new());
            editors.insert(InheritablePropertyEditorDefinition::<Vec<Handle<Node>>>::new());
        }
    });
}
