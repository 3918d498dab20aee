use crate::Project;

#[test]
fn a_script_that_is_added_to_a_prefab_reaches_its_instances() {
    let (project, lamp, street, town) = (Project::new(), "data/lamp.rgs", "data/street.rgs", "data/town.rgs");
    let lamp_with = |rest: &str| {
        format!("[[node]]\nname = 'Post'\ntype = 'Pivot'\n[[node]]\nname = 'Bulb'\ntype = 'Pivot'\n{rest}")
    };
    project.apply(&lamp_with("scripts = ['Hint']\nHint.text = 'Hot'"), lamp);
    let lamp_called =
        |name, rest| format!("[[node]]\nname = '{name}'\nprefab = '{lamp}'\n[[node.child]]\nname = 'Bulb'\n{rest}\n");
    project.apply(&(lamp_called("Plain", "Hint.text = 'Cold'") + &lamp_called("Bare", "scripts = []")), street);
    project.apply(&format!("[[node]]\nname = 'Street'\nprefab = '{street}'"), town);
    let town_before = project.outline(town);

    project.apply(&lamp_with("scripts = ['Hint', 'Thief']\nHint.text = 'Hot'\nThief.figure = '../Post'"), lamp);
    // An outline shows only what differs from the prefab.
    let outline = project.outline(street);
    assert!(outline.contains("Hint.text = \"Cold\"") && outline.matches("scripts = ").count() == 1, "{outline}");
    assert!(outline.contains("scripts = [\"Thief\"]") && outline.matches("Thief.figure").count() <= 1, "{outline}");
    assert!(!project.editor(&["check", street]).1.contains("Thief.figure"));
    assert_eq!(project.outline(town), town_before);
}

#[test]
fn the_reference_is_as_the_scripts_are() {
    let (_, reference) = Project::new().editor(&["reference"]);
    let stored = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/reference.md")).unwrap();
    assert!(reference == stored, "run `cargo run -p editor -- reference > docs/reference.md`");
}
