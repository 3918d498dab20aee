use crate::Project;
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::fs;

const THIEF: &str = "data/prefabs/thief.rgs";
const GYM: &str = "data/levels/gym.rgs";

#[track_caller]
fn assert_finds(project: &Project, scene: &str, fault: &str) {
    let (status, said) = project.editor(&["check", scene]);
    assert!(status == 1 && said.contains(&format!("{scene}: {fault}")), "{said}");
}

#[test]
fn the_games_scenes_have_no_faults() {
    let project = Project::new();
    assert_eq!(project.editor(&["check"]), (0, format!("scenes: {} passed, 0 failed\n", project.scenes().len())));
}

#[test]
fn finds_a_script_that_failed_to_load() {
    let project = Project::new();
    project.replace(THIEF, "1f6c1c0a7a0a", "000000000000");
    assert_finds(&project, THIEF, "Camera: a script failed to load: no script has the id 6f0b0a57");
    for kind in ["Mesh", "PointLight", "RigidBody", "Decal", "Sound", "ParticleSystem", "Terrain"] {
        project.apply(&format!("[[node]]\nname = 'It'\ntype = '{kind}'\nscripts = ['Hazard']"), "data/one.rgs");
        project.replace("data/one.rgs", "1f6c1c0a7a05", "000000000000");
        assert_finds(&project, "data/one.rgs", "It: a script failed to load");
        fs::remove_file(project.path("data/one.rgs")).unwrap();
    }
}

#[test]
fn finds_an_empty_handle() {
    let project = Project::new();
    project.edit(THIEF, "PlayerCamera.target = \"../Body\"\n", "");
    assert_finds(&project, THIEF, "Camera: PlayerCamera.target is an empty handle");
    assert_finds(&project, GYM, "Thief/Camera: PlayerCamera.target is an empty handle");
}

#[test]
fn finds_an_id_that_two_things_share() {
    let project = Project::new();
    let trinket =
        |name, id| format!("[[node]]\nname = '{name}'\nprefab = 'data/prefabs/trinket.rgs'\nTreasure.id = '{id}'\n");
    project.apply(&(trinket("Ring", "") + &trinket("Cup", "cup")), "data/one.rgs");
    assert_eq!(project.editor(&["check", "data/one.rgs"]).0, 0);
    project.apply(&(trinket("Ring", "") + &trinket("Cup", "Ring")), "data/one.rgs");
    assert_finds(&project, "data/one.rgs", "Cup: `trinket:Ring` is also the id of Ring");
}

#[test]
fn finds_wiring_that_leads_nowhere() {
    let project = Project::new();
    let listener = |quest, deed| {
        let reactions = format!("[{{ quests = ['{quest}'], cues = [{{ deed = {deed} }}] }}]");
        project.apply(
            &format!("[[node]]\nname = 'It'\ntype = 'Pivot'\nscripts = ['Listener']\nListener.reactions = {reactions}"),
            "data/one.rgs",
        );
    };
    let trigger = "scripts = ['Trigger']\nTrigger.cues = [{ deed = { Complete = { quest = 'lever' } } }]";
    project.apply(&format!("[[node]]\nname = 'Porch'\ntype = 'Pivot'\n{trigger}"), "data/other.rgs");
    listener("lever", "{ ChangeLevel = { level = 'other', arrival = 'Porch' } }");
    assert_eq!(project.editor(&["check", "data/one.rgs"]).0, 0);
    for (quest, deed, fault) in [
        ("levre", "'Nothing'", "nothing completes the quest `levre`; did you mean `lever`?"),
        ("lever", "{ ChangeLevel = { level = 'otehr' } }", "there is no level `otehr`; did you mean `other`?"),
        (
            "lever",
            "{ ChangeLevel = { level = 'other', arrival = 'Poch' } }",
            "she cannot arrive: there is no node `Poch`; did you mean `Porch`?",
        ),
        ("lever", "{ Say = { line = '.' } }", "Say: It has no Line script"),
        ("lever", "{ Hide = { node = '' } }", "Listener.reactions.0.cues.0.deed.Hide.node is an empty handle"),
    ] {
        listener(quest, deed);
        assert_finds(&project, "data/one.rgs", &format!("It: {fault}"));
    }
}

#[test]
fn finds_a_missing_resource() {
    let project = Project::new();
    for file in ["materials/hedge.material", "prefabs/hazard.rgs", "textures/sky/top.png"] {
        fs::remove_file(project.path(&format!("data/{file}"))).unwrap();
    }
    fs::write(project.path("data/textures/signs/dash.png"), "not a picture").unwrap();
    assert_finds(&project, GYM, "Oddments/Hedge: surfaces.0.material is a file that is not in data/");
    assert_finds(&project, GYM, "Oddments/Spikes: its prefab is a file that is not in data/");
    assert_finds(&project, GYM, "the scene: sky_box.top.Some is a file that is not in data/");
    assert_finds(
        &project,
        GYM,
        "Acrobatics/Dash/Sign dash: diffuse_texture.Some is data/textures/signs/dash.png, which cannot be loaded",
    );
}

#[test]
fn finds_a_scaled_body() {
    let project = Project::new();
    project.edit(GYM, "prefab = \"data/prefabs/thief.rgs\"", "prefab = \"data/prefabs/thief.rgs\"\nscale = [2, 2, 2]");
    assert_finds(&project, GYM, "Thief/Body: the body is scaled by [2, 2, 2]");
    project.edit(THIEF, "type = \"Collider\"", "type = \"Collider\"\nscale = [1, 3, 1]");
    assert_finds(&project, THIEF, "Body/Capsule: the collider is scaled by [1, 3, 1]");
}

#[test]
fn finds_a_value_out_of_range() {
    let project = Project::new();
    project.edit(THIEF, "name = \"Pose\"", "name = \"Pose\"\nscale = [0, 1, 1]");
    assert_finds(&project, THIEF, "Body/Figure/Pose: its scale is 0 along an axis");
    project.replace(THIEF, "MaxSpeed[Value<f32:7>", "MaxSpeed[Value<f32:70>");
    project.replace(THIEF, "Distance[Value<f32:5>", "Distance[Value<f32:NaN>");
    assert_finds(&project, THIEF, "Body: Thief.run.max_speed is 70, out of its range of 0.5 to 30");
    assert_finds(&project, THIEF, "Camera: PlayerCamera.keep.distance is not a number");
}

#[test]
fn names_a_damaged_file_and_goes_on_to_the_next() {
    let project = Project::new();
    let whole = project.read(THIEF);
    fs::write(project.path(THIEF), &whole[..whole.len() / 2]).unwrap();
    let (status, said) = project.editor(&["check", THIEF, GYM, "data/prefabs/torch.rgs"]);
    assert!(status == 1 && said.contains("thief.rgs: it ") && said.contains("gym.rgs: Thief: its prefab is"), "{said}");
    assert!(said.ends_with("1 passed, 2 failed\n"), "{said}");
}

#[test]
fn no_damage_causes_a_panic() {
    let (project, mut dice) = (Project::new(), StdRng::seed_from_u64(3));
    let whole = project.read("data/prefabs/torch.rgs");
    // Lengths, links and ids are what the engine trusts.
    let numbers: Vec<_> = whole.match_indices("<u32:").map(|(place, found)| place + found.len()).collect();
    let mut names = Vec::new();
    for index in 0..40 {
        let mut text = whole.clone();
        let place = numbers[dice.random_range(0..numbers.len())];
        text.replace_range(place..=place, ["0", "1", "2", "7", "400000000", "x"][index % 6]);
        names.push(format!("damaged{index}.rgs"));
        fs::write(project.path(&names[index]), text).unwrap();
    }
    let (status, said) =
        project.editor(&[&["check"], &names.iter().map(String::as_str).collect::<Vec<_>>()[..]].concat());
    assert!(status == 1 && said.contains("it is damaged") && said.contains("scenes: "), "{said}");
}

#[test]
fn finds_what_a_script_needs() {
    let project = Project::new();
    let node = |name: &str, rest: &str| format!("[[node]]\nname = '{name}'\n{rest}\n");
    let (block, fold) = ("prefab = 'data/prefabs/block.rgs'", "type = 'Pivot'\nscripts = ['Fold']");
    let nodes = [
        node("Lift", &format!("{block}\nscripts = ['Solid', 'Mover']")),
        node("Ghost", "type = 'Pivot'\nscripts = ['Solid']"),
        node("Near", fold),
        node("Far", fold),
        node("Her", "prefab = 'data/prefabs/thief.rgs'\n[[node.child]]\nname = 'Camera'\nscripts = []"),
    ];
    project.apply(&nodes.concat(), "data/one.rgs");
    let (status, said) = project.editor(&["check", "data/one.rgs"]);
    for fault in [
        "Lift: Mover needs to be on a rigid body",
        "Ghost: Solid needs a mesh",
        "Far: Fold needs `keeps_them` off",
        "Her/Body: Thief needs a camera",
    ] {
        assert!(status == 1 && said.contains(fault), "{fault}: {said}");
    }
    project.replace("data/prefabs/thief.rgs", "\"Mesh\"", "\"Her mesh\"");
    assert_finds(&project, THIEF, "Body/Figure/Pose/thief.glb/Her mesh: its model has no node of this name");
}
