//! A display of the test's own, with the game on it, real input and real pixels.

use crate::running::Scratch;
use image::RgbImage;
use std::{
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{Receiver, channel},
    },
    time::{Duration, Instant},
};

/// Drawing in software on a busy machine is slow, so nothing waits for a set time.
const PATIENCE: Duration = Duration::from_secs(240);

/// Ends with the test, however that ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Screen {
    _server: Process,
    pub display: String,
    _turn: MutexGuard<'static, ()>,
}

impl Screen {
    pub fn new() -> Self {
        // Servers that start and stop side by side can take each other's display number.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let options = ["-displayfd", "1", "-screen", "0", "640x360x24", "-nolisten", "tcp", "-noreset"];
        let server = Command::new("Xvfb").args(options).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("Xvfb is needed; tools/test installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { _server: server, display: format!(":{}", number.trim()), _turn: turn }
    }

    pub fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool").env("DISPLAY", &self.display).args(words.split(' ')).output();
        String::from_utf8_lossy(&output.expect("xdotool is needed; tools/test installs it").stdout).trim().to_owned()
    }

    /// For a key that the layout lacks, xdotool changes the layout for a moment, which a slow frame misses.
    pub fn set_layout(&self, layout: &str) {
        let status = Command::new("setxkbmap").args(["-display", &self.display, layout]).status();
        assert!(status.expect("setxkbmap is needed; it comes with Xvfb").success());
    }

    /// Starts the game, and does for its window what a window manager would.
    pub fn open(&self, game: &mut Command, user: &Scratch) -> Game<'_> {
        let game = game.env("DISPLAY", &self.display).arg("--user-dir").arg(user.path("user"));
        let mut game = Process(game.stdout(Stdio::piped()).spawn().unwrap());
        let ((sender, lines), said) = (channel(), BufReader::new(game.0.stdout.take().unwrap()));
        std::thread::spawn(move || said.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let window = eventually("a window", || {
            assert!(game.0.try_wait().unwrap().is_none(), "the game has quit");
            Some(self.xdotool("search --onlyvisible --name ^Magpie$")).filter(|window| !window.is_empty())
        });
        self.xdotool(&format!(
            "windowmove {window} 0 0 windowsize {window} 640 360 windowfocus {window} mousemove 400 180 click 1"
        ));
        Game { process: game, window, lines, screen: self }
    }

    pub fn picture(&self) -> RgbImage {
        let dump = eventually("a screenshot", || {
            let dump = Command::new("xwd").args(["-root", "-silent", "-display", &self.display]).output();
            Some(dump.expect("xwd is needed; tools/test installs it")).filter(|dump| dump.status.success())
        });
        let dump = dump.stdout;
        let field = |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap());
        let (width, height) = (field(4), field(5));
        let pixels = dump[dump.len() - (4 * width * height) as usize..].chunks(4);
        RgbImage::from_raw(width, height, pixels.flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect()).unwrap()
    }

    #[track_caller]
    pub fn wait_for(&self, what: &str, is_there: impl Fn(&RgbImage) -> bool) -> RgbImage {
        eventually(what, || {
            let picture = self.picture();
            let _ = picture.save(format!("{}/{what}.png", env!("CARGO_TARGET_TMPDIR")));
            Some(picture).filter(&is_there)
        })
    }
}

pub struct Game<'a> {
    process: Process,
    pub window: String,
    lines: Receiver<String>,
    screen: &'a Screen,
}

impl Game<'_> {
    /// The rest of the next line that it prints with this start.
    #[track_caller]
    pub fn wait_to_say(&self, start: &str) -> String {
        loop {
            let line = self.lines.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("it never said `{start}`"));
            assert!(!line.contains("[ERROR]") || line.contains("audio output"), "{line}");
            if let Some(rest) = line.strip_prefix(start) {
                return rest.to_owned();
            }
        }
    }

    /// Presses F5. A recording says where she is, and how long she has played.
    ///
    /// The window opens before the level does, and until then the key does nothing. So wait for a picture first.
    pub fn record(&self) -> Recorded {
        self.screen.xdotool("key F5");
        let file = PathBuf::from(self.wait_to_say("recorded "));
        let text = std::fs::read_to_string(&file).unwrap();
        let number = |start: &str| {
            let rest = text.lines().find_map(|line| line.strip_prefix(start)).unwrap();
            rest.split(',').next().unwrap().parse::<f64>().unwrap()
        };
        Recorded {
            feet: ["x = [", "y = [", "z = ["].map(number),
            ticks: (number("seconds = ") * 60.0).round() as u32,
            file,
            text,
        }
    }

    #[track_caller]
    pub fn record_when(&self, what: &str, is_there: impl Fn(&Recorded) -> bool) -> Recorded {
        eventually(what, || Some(self.record()).filter(&is_there))
    }

    /// By the pause menu's last row.
    pub fn quit(mut self) {
        self.screen.xdotool("key Escape key Up key Return");
        assert!(eventually("the game's end", || self.process.0.try_wait().unwrap()).success());
    }
}

#[derive(Debug)]
pub struct Recorded {
    pub feet: [f64; 3],
    pub ticks: u32,
    pub file: PathBuf,
    pub text: String,
}

#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "never saw {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// How many pixels are of a colour, and where their middle is.
pub fn patch(picture: &RgbImage, is_colour: fn([i32; 3]) -> bool) -> (usize, [f32; 2]) {
    let places: Vec<_> = picture
        .enumerate_pixels()
        .filter(|(.., pixel)| is_colour(pixel.0.map(i32::from)))
        .map(|(x, y, _)| [x, y])
        .collect();
    (places.len(), [0, 1].map(|axis| places.iter().map(|place| place[axis] as f32).sum::<f32>() / places.len() as f32))
}
