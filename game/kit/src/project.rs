//! All that the executor and the editor need to know of a game.

use crate::{Host, Kit, Launch, LevelStart, Registry};
use fyrox::plugin::Plugin;

/// A game's plugin, as `magpie_executor::run`, `magpie_editor::run` and [`reloadable!`](crate::reloadable) take it. Its
/// default is for the editor and for playtests, where it only registers things.
///
/// ```
/// use magpie_kit::{Project, prelude::*};
///
/// #[derive(Debug, Default, Reflect, Visit)]
/// #[reflect(non_cloneable)]
/// struct Game {}
///
/// impl fyrox::plugin::Plugin for Game {}
///
/// impl Project for Game {
///     const NAME: &str = "My Game";
/// }
/// ```
pub trait Project: Plugin + Default {
    /// The window's title, and the name of its package.
    const NAME: &str;
    /// What the editor opens and the executor plays, unless they are told otherwise.
    const FIRST_SCENE: &str = "data/scene.rgs";
    /// Whether a packaged game keeps the flying camera and the tuning keys.
    const WORKBENCH_IN_PACKAGE: bool = false;

    /// With all the game's features.
    fn kit() -> Kit {
        Kit::default()
    }

    /// The plugin for play by a person. It is made afresh at each reload of the code, and then given what the last one
    /// has saved with `Visit`.
    fn with_host(_host: Host) -> Self {
        Self::default()
    }

    /// Called once, before the first update. Open levels through the host, and not in `Plugin::init`, so that the kit
    /// knows which file to reload, record and save into.
    fn begin(&mut self, host: &Host, launch: Launch) {
        host.open_level(launch.level_start().unwrap_or_else(|| LevelStart::new(Self::FIRST_SCENE)));
    }
}

/// The kit and the game, for play by a person. Without `begins`, they are to take over from older code.
pub fn plugins_for_play<G: Project>(launch: Launch, begins: bool) -> (Kit, G) {
    let kit = G::kit();
    let host = kit.host();
    host.set_workbench(G::WORKBENCH_IN_PACKAGE || !launch.is_packaged);
    host.set_character(launch.character.clone());
    launch.user_dir.iter().for_each(|folder| host.set_recordings_folder(folder.join("recordings")));
    let mut game = G::with_host(host.clone());
    if begins {
        game.begin(&host, launch);
    }
    (kit, game)
}

/// The same, from a [`Launch`] as JSON. For the editor there is none.
pub fn plugins_from_text<G: Project>(launch: &str, begins: bool) -> [Box<dyn Plugin>; 2] {
    let (kit, game) =
        serde_json::from_str(launch).map_or_else(|_| (G::kit(), G::default()), |it| plugins_for_play(it, begins));
    // The engine has no way to carry merged scenery over to newer code.
    [Box::new(kit.with(|registry: &mut Registry| registry.merges_scenery = false)), Box::new(game)]
}

/// Makes a `cdylib` crate the library from which `--tune` loads a [`Project`]: `reloadable!(game::Game);`.
#[macro_export]
macro_rules! reloadable {
    ($game:ty) => {
        #[unsafe(no_mangle)]
        pub static MAGPIE_ENTRIES: $crate::tooling::Entries = $crate::tooling::Entries {
            plugins: $crate::tooling::plugins_from_text::<$game>,
            aids: $crate::tooling::EditorAids::of::<$game>(),
        };
    };
}
