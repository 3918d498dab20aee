//! For the programs round a game: its executor, its editor and its checks.

pub use crate::{
    editor_aids::{EditorAids, Entries, PreviewPose},
    launch::Start,
    levels::find_level,
    project::{plugins_for_play, plugins_from_text},
};
pub use magpie_core::{
    console::{complain, conclude, note_loss, print, say, with_options},
    events::{PREFIXES, known_events, known_states},
    files::{decode, is_draft_of, move_home, read_text, replace_file, scene_named},
    panics::quietly,
    platform,
    spelling::{find_named, is_alike, suggestion},
    tuning::kind_of,
    window::{event_loop, fixed_step, run_window},
    world::fixed_triangles,
};
pub use magpie_figure::matched_clips;
pub use magpie_gltf::is_model_file;
pub use magpie_live::{FileChange, Watch, key_letters, watch};
pub use magpie_runtime::{LevelLoader, StoredScene};
pub use magpie_story::wiring_faults;
