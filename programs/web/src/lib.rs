//! The executor of any game that uses `magpie-kit`, for a browser. `editor package --web` builds it, and writes the page
//! that it runs in.
#![cfg(target_family = "wasm")]
#![warn(missing_docs)]

mod cpp_heap;
mod liaison;
mod page;

use fyrox::{
    asset::io::ResourceIoFuture,
    core::io::FileError,
    engine::{GraphicsContextParams, executor::Executor},
    platform::web::WindowAttributesExtWebSys,
    window::WindowAttributes,
};
use liaison::Liaison;
use magpie_kit::{
    Launch, Project,
    tooling::{
        event_loop, find_level, fixed_step,
        platform::{self, ReadOnly, Source},
        plugins_for_play,
    },
};
use std::{path::Path, sync::Arc};

/// The page keeps whatever is written outside `data/` in the browser's storage.
const USER_FOLDER: &str = "user";

/// The whole of the `main` of a game's `executor-wasm`. It returns at once, and the browser calls the game back.
pub fn run<G: Project>() {
    start::<G>().unwrap_or_else(|why| page::stop(&why));
}

fn start<G: Project>() -> Result<(), String> {
    let mut launch = Launch::default();
    (launch.user_dir, launch.is_packaged) = (Some(USER_FOLDER.into()), true);
    let is_a_playground = page::offer_playground(G::WORKBENCH_IN_PACKAGE);
    let level = page::wanted_level().or_else(|| is_a_playground.then(|| G::FIRST_SCENE.to_owned()));
    launch.level = level.map(|name| find_level(name.as_ref())).transpose()?;

    let window_attributes = WindowAttributes::default().with_title(G::NAME).with_canvas(Some(page::canvas()));
    let graphics = GraphicsContextParams { window_attributes, ..Default::default() };
    let mut executor = fixed_step(Executor::from_params(Some(event_loop()?), graphics));
    // In place of the one that the engine has just set.
    std::panic::set_hook(Box::new(|panic| page::stop(&panic.to_string())));
    executor.resource_manager.state().set_resource_io(Arc::new(ReadOnly(Downloads)));
    let first_level = launch.level.clone().filter(|_| is_a_playground);
    let (kit, game) = plugins_for_play::<G>(launch, true);
    let liaison = Liaison::new(kit.host(), first_level);
    executor.add_plugin(kit);
    // Before the game, which would take a model that cannot be opened for a failure of its own.
    executor.add_plugin(liaison);
    executor.add_plugin(game);
    executor.run();
    Ok(())
}

/// The engine's own way takes a server's error page for the file, and never tries again.
struct Downloads;

impl Source for Downloads {
    fn has(&self, path: &Path) -> bool {
        platform::is_file(path)
    }

    fn load<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        Box::pin(async move {
            platform::fetch(path).await;
            Ok(platform::read(path)?)
        })
    }
}
