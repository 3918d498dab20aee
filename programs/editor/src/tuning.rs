//! `--tune`: says what becomes of each save of the source, in the editor's Message Log and in the terminal.

use fyrox::{core::log::Log, engine::ApplicationLoopController};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use magpie_kit::tooling::say;
use magpie_reload::{Code, News};

pub struct Tuning {
    code: Code,
}

impl Tuning {
    pub fn new(code: Code) -> Self {
        Self { code }
    }
}

impl EditorPlugin for Tuning {
    fn on_start(&mut self, _: &mut Editor) {
        say("watching game/");
    }

    // The editor looks for new code early in an update, and swaps it in after `on_update`. A build
    // that arrived between the two would find the old code's property editors still registered.
    fn on_post_update(&mut self, _: &mut Editor, _: ApplicationLoopController) {
        for news in self.code.news() {
            match news {
                News::Compiling => Log::warn("Compiling..."),
                News::Reloaded(saved) => {
                    say(format_args!(
                        "reloaded the code in {:.2} s",
                        saved.elapsed().unwrap_or_default().as_secs_f32()
                    ));
                    Log::warn("Reloaded the code.");
                }
                News::Failed(why) => Log::err(why),
            }
        }
    }
}
