use fyroxed_base::{Editor, StartupData, fyrox::event_loop::EventLoop};
use starter::Game;

fn main() {
    let event_loop = EventLoop::new().expect("the editor needs a display");
    let scenes = vec!["data/scene.rgs".into()];
    let mut editor =
        Editor::new(Some(StartupData { working_directory: Default::default(), scenes, named_objects: false }));
    // Only because this example shares a workspace with Magpie, whose own package is `executor`.
    for profile in &mut editor.settings.build.profiles {
        let commands = profile.build_commands.iter_mut().chain([&mut profile.run_command]);
        for word in commands.flat_map(|command| &mut command.args).filter(|word| *word == "executor") {
            *word = "starter-executor".to_owned();
        }
    }
    editor.add_game_plugin(starter::kit());
    editor.add_game_plugin(Game::default());
    editor.run(event_loop);
}
