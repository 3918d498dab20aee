//! The line that is being said. It goes by real time, whatever the game's speed, and on through doorways.

use super::{Line, line::Caption};
use fyrox::{
    asset::manager::ResourceManager,
    core::log::Log,
    scene::{
        SceneContainer,
        sound::{DataSource, Sound, SoundBuffer, SoundBufferResource, Status},
    },
};
use magpie_core::{sound_scene::SoundScene, tuning::prelude::*};
use std::{
    path::PathBuf,
    sync::mpsc::{Receiver, TryRecvError, channel},
};

#[derive(Debug, Default, Visit)]
#[visit(optional)]
pub struct Speech {
    sound_scene: SoundScene,
    sound: Handle<Sound>,
    /// The line waits for it.
    #[visit(skip)]
    decoding: Option<Receiver<SoundBufferResource>>,
    speaker: String,
    /// Those that are left, with the seconds that are left of the first.
    captions: Vec<Caption>,
}

impl Speech {
    /// In place of the line before.
    pub fn say(&mut self, line: &Line, resources: &ResourceManager, scenes: &mut SceneContainer) {
        let is_streamed =
            |buffer: &SoundBufferResource| matches!(buffer.state().data(), Some(SoundBuffer::Streaming(_)));
        let file = line.sound.as_ref().filter(|buffer| is_streamed(buffer)).and_then(|it| resources.resource_path(it));
        let graph = self.sound_scene.graph(scenes);
        match file {
            Some(file) => {
                self.take_up(&Line { sound: None.into(), ..line.clone() }, graph);
                self.decoding = Some(decode(file, resources));
            }
            None => self.take_up(line, graph),
        }
    }

    pub fn stop(&mut self, scenes: &mut SceneContainer) {
        if self.has_spoken() {
            let graph = self.sound_scene.graph(scenes);
            self.take_up(&Line::default(), graph);
        }
    }

    /// A game with no lines gets no sound scene.
    fn has_spoken(&self) -> bool {
        self.sound.is_some() || self.decoding.is_some() || !self.captions.is_empty()
    }

    fn take_up(&mut self, line: &Line, sound_scene: &mut Graph) {
        if sound_scene.is_valid_handle(self.sound) {
            sound_scene.remove_node(self.sound);
        }
        self.decoding = None;
        let buffer = line.sound.clone_inner().filter(|buffer| buffer.is_ok());
        self.sound = buffer.map_or(Handle::NONE, |buffer| SoundScene::play(sound_scene, buffer, 0.0, false));
        (self.speaker, self.captions) = (line.speaker.to_string(), line.captions.to_vec());
    }

    pub fn update(&mut self, dt: f32, is_paused: bool, volume: f32, scenes: &mut SceneContainer) {
        if self.has_spoken() {
            let sound_scene = self.sound_scene.graph(scenes);
            self.go_on(if is_paused { 0.0 } else { dt }, volume, sound_scene);
            self.sound_scene.update(dt, scenes);
        }
    }

    fn go_on(&mut self, mut dt: f32, volume: f32, sound_scene: &mut Graph) {
        match self.decoding.take().map(|decoding| (decoding.try_recv(), decoding)) {
            Some((Ok(buffer), _)) => self.sound = SoundScene::play(sound_scene, buffer, 0.0, false),
            Some((Err(TryRecvError::Empty), decoding)) => return self.decoding = Some(decoding),
            _ => {}
        }
        if let Some(sound) = sound_scene.try_get_mut(self.sound).ok().filter(|sound| sound.status() != Status::Stopped)
        {
            let status = if dt == 0.0 { Status::Paused } else { Status::Playing };
            if (sound.status(), sound.gain()) != (status, volume) {
                sound.set_status(status);
                sound.set_gain(volume);
            }
        }
        while let Some(first) = self.captions.first_mut() {
            first.seconds -= dt;
            if first.seconds > 0.0 {
                break;
            }
            dt = (-self.captions.remove(0).seconds).max(0.0);
        }
    }

    /// The speaker, and the words.
    pub fn caption(&self) -> Option<(&str, &str)> {
        self.captions.first().filter(|first| !first.text.is_empty()).map(|first| (&*self.speaker, &*first.text))
    }
}

/// The whole of a file, on another thread. The engine's own stream would begin with a scrap from its second second.
fn decode(file: PathBuf, resources: &ResourceManager) -> Receiver<SoundBufferResource> {
    let ((sender, receiver), io) = (channel(), resources.resource_io());
    resources.task_pool().spawn_task(async move {
        match DataSource::from_file(&file, &*io).await.ok().and_then(|source| SoundBuffer::raw_generic(source).ok()) {
            Some(buffer) => _ = sender.send(SoundBufferResource::new_embedded(buffer)),
            None => Log::err(format!("{}: it cannot be read as a sound", file.display())),
        }
    });
    receiver
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(captions: &[(f32, &str)], is_voiced: bool) -> Line {
        let tone = DataSource::Raw { sample_rate: 44_100, channel_count: 1, samples: vec![0.1; 44_100] };
        let captions = captions.iter().map(|&(seconds, text)| Caption { seconds, text: text.to_owned() });
        Line {
            sound: SoundBuffer::raw_generic(tone)
                .map(SoundBufferResource::new_embedded)
                .ok()
                .filter(|_| is_voiced)
                .into(),
            captions: captions.collect::<Vec<_>>().into(),
            ..Default::default()
        }
    }

    fn sounds(sound_scene: &Graph) -> Vec<Status> {
        sound_scene.linear_iter().filter_map(|node| node.cast::<Sound>()).map(Sound::status).collect()
    }

    #[test]
    fn captions_keep_their_times_with_no_sound() {
        let (mut speech, sound_scene) = (Speech::default(), &mut Graph::new());
        speech.take_up(&line(&[(1.0, "One"), (0.5, ""), (0.0, "Never"), (1.0, "Two")], false), sound_scene);
        let shown = [0.9, 0.2, 0.5, 0.8, 0.2].map(|dt| {
            speech.go_on(dt, 1.0, sound_scene);
            speech.caption().map_or(String::new(), |(_, words)| words.to_owned())
        });
        assert_eq!(shown, ["One", "", "Two", "Two", ""]);
    }

    #[test]
    fn a_line_waits_until_its_file_is_decoded_and_goes_on_if_it_cannot_be() {
        let (mut speech, sound_scene) = (Speech::default(), &mut Graph::new());
        for is_readable in [true, false] {
            let (sender, receiver) = channel();
            speech.take_up(&line(&[(1.0, "One"), (1.0, "Two")], false), sound_scene);
            speech.decoding = Some(receiver);
            speech.go_on(5.0, 1.0, sound_scene);
            assert_eq!((sounds(sound_scene), speech.caption()), (vec![], Some(("", "One"))));
            line(&[], is_readable).sound.clone_inner().into_iter().for_each(|buffer| sender.send(buffer).unwrap());
            drop(sender);
            speech.go_on(1.5, 1.0, sound_scene);
            assert_eq!((sounds(sound_scene).len(), speech.caption()), (usize::from(is_readable), Some(("", "Two"))));
        }
    }

    #[test]
    fn a_line_is_paused_interrupted_and_stopped() {
        let (mut speech, sound_scene) = (Speech::default(), &mut Graph::new());
        speech.take_up(&line(&[(1.0, "One")], true), sound_scene);
        (0..100).for_each(|_| speech.go_on(0.0, 1.0, sound_scene));
        assert_eq!((sounds(sound_scene), speech.caption()), (vec![Status::Paused], Some(("", "One"))));
        speech.take_up(&line(&[(1.0, "Two")], true), sound_scene);
        speech.go_on(0.5, 1.0, sound_scene);
        assert_eq!((sounds(sound_scene), speech.caption()), (vec![Status::Playing], Some(("", "Two"))));
        speech.take_up(&Line::default(), sound_scene);
        assert_eq!((sounds(sound_scene), speech.caption()), (vec![], None));
    }
}
