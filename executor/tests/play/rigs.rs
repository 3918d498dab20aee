//! The rigs, and the blends between them.

use crate::running::{Scratch, assert_ends, executor, root};

fn in_the_parlour(rest: &str) -> String {
    format!("scene = {:?}\n{rest}", root().join("playtests/parlour/parlour.rgs"))
}

#[test]
fn a_change_of_rig_never_jumps_at_any_display_rate() {
    let playtest = in_the_parlour("seconds = 6\nstart = [97.8, 0, -23]\n[[input]]\nmove = [0, 1]");
    for flags in [&[][..], &["--frame-rate", "144"]] {
        let lines = Scratch::new().trace(&playtest, flags);
        let arm = |index: usize| lines[index].feet[2] - lines[index].camera[2];
        assert!(arm(0) < 0.01 && (0..lines.len()).any(|index| arm(index) > 4.0) && arm(lines.len() - 1) < 0.01);
        for index in 1..lines.len() {
            let speed = (arm(index) - arm(index - 1)).abs() / (lines[index].t - lines[index - 1].t);
            assert!(speed < 12.0, "{speed} m/s: {:?}", lines[index]);
        }
    }
}

#[test]
fn a_change_in_plain_view_is_named() {
    let scratch = Scratch::new();
    let walk = |yaw, way| in_the_parlour(&format!("seconds = 2\ncheck_unseen = true\nstart = [80, 0, 0]\nyaw = {yaw}\n[[input]]\nmove = [0, {way}]\n[[expect]]\nsometime = [0, 2]\nevent = 'level:Alcove'"));
    assert_ends(executor().arg("playtest").arg(scratch.write("try.toml", walk(0, 1))), 1, "with `level:Alcove`, Statue in Alcove");
    assert_ends(executor().arg("playtest").arg(scratch.write("try.toml", walk(180, -1))), 0, "1 passed");
}
