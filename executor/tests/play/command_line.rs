//! What the executor says, and its exit status, when something is wrong.

use crate::{
    running::{Scratch, assert_ends, executor},
    worlds::Triangle,
};

#[test]
fn with_no_display_or_no_data_it_says_so() {
    assert_ends(&mut executor(), 2, "there is no display");
    assert_ends(executor().args(["playtest", "playtests/movement/run.toml", "--watch"]), 2, "there is no display");
    let scratch = Scratch::new();
    assert_ends(executor().current_dir(scratch.path("")), 2, "there is no data folder");
    assert_ends(executor().args(["--level", "gmy"]), 2, "did you mean `gym`?");
}

#[test]
fn an_expectation_that_fails_is_status_1() {
    let scratch = Scratch::new();
    let file = scratch.write("high.toml", "seconds = 1\nlevel = 'gym'\n\n[[expect]]\ny = [5, 6]");
    assert_ends(
        executor().arg("playtest").arg(file),
        1,
        "high.toml:4: y is 0.000, not from 5 to 6; at 1.00 s she was at [",
    );
}

#[test]
fn a_step_that_fails_says_which_and_where_and_what_she_was_doing() {
    let scratch = Scratch::new();
    let steps = "[[step]]\nto = [-20, 0, 8]\n[[step]]\nto = [-20, 3, 12]\ntimeout = 2";
    let file = scratch.write("stuck.toml", format!("seconds = 30\nlevel = 'gym'\n{steps}"));
    assert_ends(executor().arg("playtest").arg(&file), 1, "stuck.toml:5: step 2 did not reach `arrived` in 2 s; at ");
    assert_ends(executor().arg("playtest").arg(&file), 1, ", 0.00, 9.65] in state run");
}

#[test]
fn a_file_that_cannot_be_used_is_status_2() {
    let scratch = Scratch::new();
    scratch.write("junk.rgs", "FTAX:0;\n__ROOT__[");
    for (text, wanted) in [
        ("[set]\nThief.run.max_sped = 3", "bad.toml:3: Thief.run has no `max_sped`; did you mean `max_speed`?"),
        ("[set]\n'Thief.run.max_speed' = 99", "bad.toml:3: Thief.run.max_speed: 99 is not from 0.5 to 30"),
        ("[set]\nTheif.run.max_speed = 3", "the scene has no script `Theif`; did you mean `Thief`?"),
        ("[[place]]\nprefab = '../../x'", "bad.toml:2: there is no prefab"),
        (
            "level = 'keep'\n[[step]]\nuntil = 'quest:keep_sael'",
            "bad.toml:3: the level has no `quest:keep_sael`; did you mean",
        ),
        ("scene = 'gone.rgs'", "gone.rgs: No such file"),
        ("scene = 'junk.rgs'", "junk.rgs: it "),
        ("scene = 'bad.toml'", "a level is a .rgs, .glb or .gltf file"),
        (
            "level = 'gym'\n[[step]]\nto = 'Finnish'",
            "bad.toml:3: to: there is no node `Finnish`; did you mean `Finish`?",
        ),
    ] {
        assert_ends(
            executor().arg("playtest").arg(scratch.write("bad.toml", format!("seconds = 1\n{text}"))),
            2,
            wanted,
        );
    }
}

#[test]
fn a_trace_is_not_written_over_a_level_or_a_playtest() {
    let scratch = Scratch::new();
    for name in ["level.rgs", "other.toml"] {
        let precious = scratch.write(name, "precious");
        assert_ends(
            executor().args(["playtest", "playtests/movement/run.toml", "--trace"]).arg(&precious),
            2,
            "nothing is written",
        );
        assert_eq!(std::fs::read_to_string(precious).unwrap(), "precious");
    }
}

#[test]
fn an_output_replaces_only_its_own_kind() {
    let scratch = Scratch::new();
    let write = |option: &str, name: &str, status, saying| {
        let mut game = executor();
        assert_ends(
            game.args(["playtest", "playtests/movement/run.toml", option]).arg(scratch.path(name)),
            status,
            saying,
        );
    };
    let kept =
        [("save.json", "{\n  \"format\": 1\n}"), ("logo.svg", "<svg></svg>"), ("notes.jsonl", "{}"), ("a.png", "é")];
    for ((name, text), option) in
        kept.into_iter().flat_map(|it| ["--trace", "--plot", "--screenshot"].map(|option| (it, option)))
    {
        scratch.write(name, text);
        write(option, name, 2, "it holds something other than a");
        assert_eq!(std::fs::read_to_string(scratch.path(name)).unwrap(), text);
    }
    scratch.write("trace", "");
    [("--trace", "trace"), ("--plot", "plot")]
        .repeat(2)
        .into_iter()
        .for_each(|(it, name)| write(it, name, 0, "1 passed"));
    write("--plot", "trace", 2, "other than a plot");
    write("--trace", "plot", 2, "other than a trace");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_whatever_was_being_written() {
    let full = || std::fs::File::create("/dev/full").unwrap();
    for words in [&["playtest", "playtests/movement/run.toml"][..], &["playtest", "--help"], &["--version"]] {
        assert_ends(executor().args(words).stdout(full()), 2, "the output cannot be written: No space left");
    }
    for option in ["--trace", "--plot"] {
        assert_ends(
            executor().args(["playtest", "playtests/movement/run.toml", option, "/dev/full"]),
            2,
            "No space left",
        );
    }
}

#[test]
fn a_playtest_and_its_model_may_be_in_utf_16() {
    let scratch = Scratch::new();
    let floor = Triangle::quad([[-9.0, 1.0, -9.0], [-9.0, 1.0, 9.0], [9.0, 1.0, 9.0], [9.0, 1.0, -9.0]]);
    let playtest =
        format!("# Café\r\nseconds = 1\r\n{}[[expect]]\r\ny = [0.99, 1.01]", scratch.write_model("floor", &floor));
    let model = std::fs::read_to_string(scratch.path("floor.gltf")).unwrap();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = |text: &str| Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(order));
        scratch.write("floor.gltf", wide(&model));
        assert_ends(executor().arg("playtest").arg(scratch.write("wide.toml", wide(&playtest))), 0, "1 passed");
    }
}

#[test]
fn a_plot_lays_an_earlier_trace_over_the_run() {
    let scratch = Scratch::new();
    let run =
        |speed| format!("seconds = 1\nlevel = 'gym'\n[set]\nThief.run.max_speed = {speed}\n[[input]]\nmove = [0, 1]");
    scratch.trace_text(&run(3), &[]);
    let (plot, mut command) = (scratch.path("plot.svg"), executor());
    command
        .arg("playtest")
        .arg(scratch.write("fast.toml", run(6)))
        .arg("--plot")
        .arg(&plot)
        .arg("--compare")
        .arg(scratch.path("trace.jsonl"));
    assert_ends(&mut command, 0, "1 passed");
    let svg = std::fs::read_to_string(plot).unwrap();
    let ends = svg.lines().filter(|line| line.contains("<polyline")).map(|line| line.rsplit(',').next().unwrap());
    let heights: Vec<f32> = ends.map(|end| end.trim_end_matches("\"/>").parse().unwrap()).collect();
    // The third of six charts is speed, whose range takes up 90 / 1.15 units.
    assert!(heights.len() == 12 && (heights[5] - heights[4] - 43.0).abs() < 3.0, "{heights:?}");

    scratch.write("trace.jsonl", "{}\n{\"t\": 1}");
    assert_ends(&mut command, 2, "trace.jsonl:2: this is not a line of a trace");
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    assert_ends(executor().args(["playtest", "gone.toml", "playtests/movement/run.toml"]), 2, "1 passed, 1 failed");
}

#[test]
fn a_reader_that_stops_early_changes_nothing() {
    let closed = || std::io::pipe().unwrap().1;
    for (file, status) in [("playtests/movement/run.toml", 0), ("gone.toml", 2)] {
        let ended = executor().args(["playtest", file]).stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!(ended.code(), Some(status));
    }
}

#[test]
fn ticks_are_timed_when_that_is_asked() {
    let scratch = Scratch::new();
    let playtest = scratch.write("timed.toml", "seconds = 1");
    assert_ends(executor().args(["playtest", "--time-ticks"]).arg(playtest), 0, "ticks in µs: mean ");
}
