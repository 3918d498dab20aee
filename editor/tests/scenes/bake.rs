//! `editor bake`.

use crate::Project;

const YARD: &str = "data/levels/yard.rgs";
const FLOCK: &str = "[[node]]\nname = 'Flock'\ntype = 'Pivot'\nscripts = ['Flock']\n[[node.child]]\nname = 'Sheep'\nprefab = 'data/prefabs/sheep.rgs'\n";

fn floor(size: f32) -> String {
    format!("[[node]]\nname = 'Floor'\nprefab = 'data/prefabs/block.rgs'\nscale = [{size}, 1, {size}]\n")
}

#[track_caller]
fn assert_says(project: &Project, words: &[&str], status: i32, saying: &str) {
    let (ended, said) = project.editor(words);
    assert!(ended == status && said.contains(saying), "{ended}: {said}");
}

#[test]
fn a_flock_needs_a_navmesh_which_is_baked_once_and_outlasts_an_edit() {
    let project = Project::new();
    project.apply(&format!("{FLOCK}{}", floor(20.0)), YARD);
    assert_says(&project, &["check", YARD], 1, "Flock: Flock needs a navmesh; `editor bake` makes one");
    assert_says(&project, &["bake", YARD], 0, "triangles");
    project.edit(YARD, "name = \"Floor\"", "name = \"Lawn\"");
    assert_says(&project, &["bake", YARD], 0, "up to date");
    assert_says(&project, &["check", YARD], 0, "1 passed");
    assert_says(&project, &["bake", "data/levels/pasture.rgs"], 0, "up to date");
}

#[test]
fn what_cannot_be_baked_is_named_and_left_alone() {
    let project = Project::new();
    for (outline, why) in [
        (FLOCK.to_owned(), "it has nothing solid"),
        (floor(0.5), "nothing in it can be walked on"),
        (floor(9000.0), "its solids are over 1024 m across"),
    ] {
        project.apply(&outline, YARD);
        let before = project.read(YARD);
        assert_says(&project, &["bake", YARD], 2, &format!("yard.rgs: {why}"));
        assert_eq!(project.read(YARD), before);
    }
    assert_says(&project, &["bake", YARD, "--radius", "nan"], 2, "expected a number from 0.05 to 5");
}
