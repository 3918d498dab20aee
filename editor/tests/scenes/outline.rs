use crate::{Project, replaced};

const GYM: &str = "data/levels/gym.rgs";
const THIEF: &str = "data/prefabs/thief.rgs";
const ROOM: &str = "data/levels/room.rgs";
const WITH_THIEF: &str = "[[node]]\nname = \"Her\"\nprefab = \"data/prefabs/thief.rgs\"\n";

fn without_ids(outline: &str) -> String {
    outline.lines().filter(|line| !line.starts_with("id = ")).map(|line| format!("{line}\n")).collect()
}

#[test]
fn every_scene_survives_outline_and_apply() {
    let project = Project::new();
    for scene in project.scenes() {
        let (file, outline) = (project.read(&scene), project.outline(&scene));
        project.apply(&outline, &scene);
        assert!(project.read(&scene) == file, "{scene} was changed");

        // The same when it really is written: once with a node added, and again without it.
        project.apply(&format!("{outline}\n[[node]]\nname = 'Extra'\ntype = 'Pivot'"), &scene);
        project.apply(&outline, &scene);
        assert_eq!(project.outline(&scene), outline, "{scene}");

        project.apply(&outline, "copy.rgs");
        assert_eq!(without_ids(&project.outline("copy.rgs")), without_ids(&outline), "{scene}");
        std::fs::remove_file(project.path("copy.rgs")).unwrap();
    }
}

#[test]
fn an_edit_shows_as_that_change_alone() {
    let project = Project::new();
    for (scene, old, new) in [
        (GYM, "position = [0, -1.5, 16]", "position = [0.1, -1.5, 16]\nrotation = [10, 180, -30.5]"),
        (GYM, "name = \"Floor\"", "name = \"A \\\"floor\\\" / é\\u000A# \\\\\""),
        (GYM, "floor.material", "wood.material"),
        (GYM, "Solid.layer = \"Foliage\"", "Solid.layer = \"Prop\""),
        (GYM, "environment_lighting_source = \"AmbientColor\"", "environment_lighting_brightness = 0.5"),
        (THIEF, "Thief.figure = \"Figure\"", "Thief.figure = \"Figure/Pose\"\nThief.run.max_speed = 8.25"),
        (
            THIEF,
            "max_speed = 8.25",
            "max_speed = 8.25\nThief.abilities.known_from_the_start = [\"Plunge\", \"WallKick\"]",
        ),
        (
            THIEF,
            "shape.Capsule.begin = [0, 0.7, 0]\nshape.Capsule.end = [0, 1.25, 0]\nshape.Capsule.radius",
            "shape.Ball.radius",
        ),
        (
            THIEF,
            "scripts = [\"SeeThrough\"]",
            "scripts = [\"Hazard\", \"SeeThrough\", \"SeeThrough\"]\nSeeThrough_2.color = \"#010203\"",
        ),
        (THIEF, "scripts = [\"DropShadow\"]\n", ""),
    ] {
        let outline = project.edit(scene, old, new);
        assert_eq!(project.outline(scene), outline, "{new}");
    }
}

#[test]
fn a_node_keeps_its_identity_when_it_is_moved_or_renamed() {
    let project = Project::new();
    project.apply(&format!("{WITH_THIEF}[[node.child]]\nname = 'Camera'\nPlayerCamera.keep.distance = 7"), ROOM);
    let identities = || {
        let mut identities: Vec<_> =
            project.read(THIEF).split("InstanceId<").skip(1).map(|rest| rest[..41].to_owned()).collect();
        identities.sort();
        identities
    };
    let before = identities();
    project.edit(THIEF, "name = \"Body\"", "name = \"Trunk\"");
    project.edit(THIEF, "[[node.child]]\nname = \"Shadow\"", "[[node]]\nname = \"Shadow\"");
    assert!(before.len() > 20 && identities() == before);
    assert!(project.outline(THIEF).contains("PlayerCamera.target = \"../Trunk\""));
    assert!(project.outline(ROOM).contains("PlayerCamera.keep.distance = 7"));
    assert_eq!(project.editor(&["check", ROOM]).0, 0);
}

#[test]
fn a_value_that_is_taken_out_follows_the_prefab_again() {
    let project = Project::new();
    project.apply(
        &format!("{WITH_THIEF}[[node.child]]\nname = 'Body'\nThief.run.max_speed = 9\nThief.jump.height = 3"),
        ROOM,
    );
    project.edit(ROOM, "Thief.run.max_speed = 9\n", "");
    project.edit(THIEF, "mass = 55", "mass = 55\nThief.run.max_speed = 5\nThief.jump.height = 1");
    let room = project.outline(ROOM);
    assert!(room.contains("Thief.jump.height = 3") && !room.contains("max_speed"), "{room}");
    project.apply(WITH_THIEF, ROOM);
    assert!(!project.outline(ROOM).contains("Body"));
}

#[test]
fn what_the_outline_does_not_show_is_untouched() {
    let project = Project::new();
    project.apply(
        "[[node]]\nname = 'Tilted'\ntype = 'Pivot'\nrotation = [10, 0, 0]\n[[node]]\nname = 'Smoke'\ntype = 'Sprite'",
        ROOM,
    );
    // The engine adds an empty list of sounds to a scene that has been loaded once.
    project.edit(ROOM, "Smoke", "Steam");
    // A turn finer than the outline's rounding, and the sprite's own embedded material.
    project.replace(ROOM, "<quat:0.087155744;", "<quat:0.08715581;");
    let file = project.read(ROOM);
    assert!(file.contains("Embedded"));
    project.edit(ROOM, "name = \"Tilted\"", "name = \"Askew\"");
    assert!(project.read(ROOM) == replaced(&file, "Tilted", "Askew"));
}

#[test]
fn a_bad_outline_is_refused_by_line_and_changes_nothing() {
    let project = Project::new();
    project.apply(WITH_THIEF, ROOM);
    let file = project.read(ROOM);
    for (rest, wanted) in [
        ("position = [1, 2", ":4: "),
        ("positon = [1, 2, 3]", ":4: `positon` is not known here; did you mean `position`?"),
        ("position = [1, 2]", ":4: position: expected 3 numbers, found 2"),
        ("scale = [1, nan, 1]", ":4: scale: nan is not a number"),
        ("visibility = 'no'", ":4: visibility: \"no\" is not true or false"),
        ("type = 'Pivot'", ":4: give either `type` or `prefab`"),
        ("scripts = ['Solyd']", ":1: scripts: there is no script `Solyd`; did you mean `Solid`?"),
        ("Solid.layer = 'Prop'", ":4: `Solid` is not in this node's `scripts`"),
        (
            "scripts = ['Solid']\nSolid.layer = 'Prob'",
            ":5: Solid.layer: \"Prob\" is not one of its choices; did you mean `Prop`?",
        ),
        (
            "[[node.child]]\nname = 'Bdy'",
            ":4: `Bdy` needs a `type` or a `prefab`, since it is no part of a prefab here; did you mean `Body`?",
        ),
        (
            "[[node.child]]\nname = 'Body'\nThief.run.max_speed = 99",
            ":6: Thief.run.max_speed: 99 is out of its range of 0.5 to 30",
        ),
        (
            "[[node.child]]\nname = 'Body'\nThief.figure = 'Figur'",
            ":6: Thief.figure: there is no node at `Figur`; did you mean `Figure`?",
        ),
        ("[[node]]\ntype = 'Pivot'", ":4: this node has no `name`"),
        ("[[node]]\nname = 'A'\ntype = 'Mush'", ":4: type: `Mush` is not a kind of node; did you mean `Mesh`?"),
        ("[[node]]\nname = 'A'\nprefab = '../x.rgs'", ":4: prefab: `../x.rgs` is neither a file in data/ nor built in"),
        (
            "[[node]]\nname = 'A'\nprefab = 'data/levels/room.rgs'",
            ":4: prefab: data/levels/room.rgs is, or holds, this very scene",
        ),
        (
            "[[node]]\nname = 'A'\ntype = 'Mesh'\nsurfaces = [{ material = 'data/levels/gym.rgs' }]",
            ":7: surfaces.0.material: data/levels/gym.rgs is the wrong kind",
        ),
        ("id = 1\n[[node]]\nname = 'A'\ntype = 'Pivot'\nid = 1", ":5: the node at line 1 has the id 1 too"),
        ("[[node]]\nname = 'A'\ntype = 'Pivot'\nid = 1", ":4: this id belongs to Her"),
    ] {
        let (status, said) = project.try_apply(&format!("{WITH_THIEF}{rest}"), ROOM);
        assert!(status == 2 && said.contains(&format!("edit.toml{wanted}")), "{rest}: {said}");
        assert!(project.read(ROOM) == file, "{rest}");
    }
    assert_eq!(project.try_apply("", ROOM).0, 2, "an empty file must not empty the scene");
}

#[test]
fn a_node_that_is_still_referred_to_cannot_be_removed() {
    let project = Project::new();
    let camera =
        "[[node]]\nname = 'Eye'\ntype = 'Camera'\nscripts = ['PlayerCamera']\nPlayerCamera.target = '../Ball'\n";
    project.apply(&format!("{camera}[[node]]\nname = 'Ball'\ntype = 'Pivot'"), ROOM);
    let (status, said) = project.try_apply(camera, ROOM);
    assert!(status == 2 && said.contains("PlayerCamera.target refers to a node that the outline removes"), "{said}");
}

#[test]
fn a_scene_with_a_script_that_failed_to_load_is_not_written() {
    let project = Project::new();
    project.replace(THIEF, "1f6c1c0a7a0b", "000000000000");
    let (file, outline) = (project.read(THIEF), project.outline(THIEF));
    assert!(outline.starts_with("# Body/Figure: a script failed to load"), "{outline}");
    let (status, said) = project.try_apply(&replaced(&outline, "mass = 55", "mass = 50"), THIEF);
    assert!(status == 2 && said.contains("would lose it") && project.read(THIEF) == file, "{said}");
}

#[test]
fn previewing_a_camera_in_the_editor_is_no_change() {
    let project = Project::new();
    project.apply("[[node]]\nname = 'Eye'\ntype = 'Camera'\nrender_mask = 0xffff7fff", ROOM);
    assert!(!project.outline(ROOM).contains("render_mask"));
}

#[test]
fn a_byte_order_mark_in_any_encoding_and_windows_line_ends_change_nothing() {
    let project = Project::new();
    let outline = format!("\u{feff}{}", project.outline(THIEF).replace('\n', "\r\n").replace(" = ", "\t=\t"));
    let wide = [u16::to_le_bytes, u16::to_be_bytes].map(|order| outline.encode_utf16().flat_map(order).collect());
    for bytes in wide.into_iter().chain([outline.clone().into_bytes()]) {
        std::fs::write(project.path("edit.toml"), bytes).unwrap();
        let said = format!("{THIEF} is unchanged: 0 nodes added, 0 changed, 0 removed\n");
        assert_eq!(project.editor(&["apply", "edit.toml", THIEF]), (0, said));
    }
}

#[test]
fn nodes_are_removed_only_when_asked_and_all_that_is_done_is_counted() {
    let project = Project::new();
    let pivot = |header: &str, name: &str| format!("[[{header}]]\nname = '{name}'\ntype = 'Pivot'\n");
    let apply = |outline: &str, scene: &str| {
        std::fs::write(project.path("edit.toml"), outline).unwrap();
        project.editor(&["apply", "edit.toml", scene])
    };
    let first = [("node", "Desk"), ("node.child", "Quill"), ("node", "Rug")].map(|(it, name)| pivot(it, name)).concat();
    assert_eq!(apply(&first, ROOM), (0, format!("{ROOM} is written: 4 nodes added, 0 changed, 0 removed\n")));

    let (file, second) = (project.read(ROOM), pivot("node", "Lamp") + &pivot("node", "Rug") + "position = [1, 0, 0]");
    let (status, said) = apply(&second, ROOM);
    let wanted = "\n  Desk\n  Desk/Quill\nWith --prune it would have 1 node added, 1 changed, 2 removed.";
    assert!(status == 2 && said.contains(wanted) && project.read(ROOM) == file, "{said}");
    assert_eq!(
        project.try_apply(&second, ROOM),
        (0, format!("{ROOM} is written: 1 node added, 1 changed, 2 removed\n"))
    );

    let (file, (status, said)) = (project.read(GYM), apply(&pivot("node", "Lamp"), GYM));
    assert!(status == 2 && said.contains("\n  Acrobatics/Chain/Finish\n") && project.read(GYM) == file, "{said}");
    assert!(said.contains("\n  Thief\n") && !said.contains("Thief/Body"), "{said}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_and_a_closed_pipe_is_none() {
    let project = Project::new();
    std::fs::write(project.path("edit.toml"), WITH_THIEF).unwrap();
    for words in [&["outline", GYM][..], &["apply", "edit.toml", ROOM], &["check", THIEF], &["--help"]] {
        let run = |out: std::process::Stdio| {
            let mut editor = std::process::Command::new(env!("CARGO_BIN_EXE_editor"));
            let output = editor.current_dir(project.path("")).args(words).stdout(out).output().unwrap();
            (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
        };
        let (status, said) = run(std::fs::File::create("/dev/full").unwrap().into());
        assert!(status == Some(2) && said.contains("cannot be written: No space left"), "{words:?}: {said}");
        assert_eq!(run(std::io::pipe().unwrap().1.into()), (Some(0), String::new()), "{words:?}");
    }
}

#[test]
fn keys_kinds_choices_and_paths_may_be_in_any_letter_case() {
    let outline = "[[node]]\nname = 'LEVER'\ntype = 'Collider'\nposition = [1, 2, 3]\nshape.Cone.radius = 2\n\
        scripts = ['Solid', 'Usable']\nSolid.layer = 'Prop'\nUsable.cues = [{ delay = 1, deed = { Hide = { node = 'Knob' } } }]\n\
        [[node.child]]\nname = 'Knob'\ntype = 'Pivot'";
    let shown = |outline: &str| {
        let project = Project::new();
        project.apply(outline, ROOM);
        assert_eq!(
            project.try_apply(outline, ROOM),
            (0, format!("{ROOM} is unchanged: 0 nodes added, 0 changed, 0 removed\n"))
        );
        project.outline(ROOM).to_lowercase()
    };
    let plain = shown(outline);
    assert_eq!([shown(&outline.to_uppercase()), shown(&outline.to_lowercase())], [plain.clone(), plain]);
}

#[test]
fn every_kind_of_node_can_be_made_and_outlined() {
    let project = Project::new();
    let kinds = "Pivot Mesh Camera Collider RigidBody Joint Decal Sprite Sound Listener PointLight SpotLight DirectionalLight \
                 ParticleSystem AnimationPlayer AnimationBlendingStateMachine NavigationalMesh Ragdoll Terrain ReflectionProbe";
    let outline: String =
        kinds.split(' ').map(|kind| format!("\n[[node]]\nname = \"{kind}\"\ntype = \"{kind}\"\n")).collect();
    project.apply(&outline, ROOM);
    assert_eq!(
        without_ids(&project.outline(ROOM)),
        format!("[root]\nname = \"SceneRoot\"\ntype = \"Pivot\"\n{outline}")
    );
}

#[test]
fn a_scene_of_format_1_keeps_every_value() {
    let (project, fixtures) = (Project::new(), std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../fixtures/1"));
    std::fs::copy(fixtures.join("scene.rgs"), project.path("scene.rgs")).unwrap();
    let opened = project.outline("scene.rgs");
    // A later version may show more.
    let mut shown = opened.lines();
    for line in std::fs::read_to_string(fixtures.join("scene.toml")).unwrap().lines() {
        assert!(shown.any(|shown| shown == line), "{line} is lost");
    }
}

#[test]
fn a_cameras_viewport_is_four_numbers() {
    let (project, line) = (Project::new(), "viewport = [0.5, 0, 0.5, 1]");
    assert_eq!(project.try_apply(&format!("[[node]]\nname = 'Right'\ntype = 'Camera'\n{line}"), ROOM).0, 0);
    assert!(project.editor(&["outline", ROOM]).1.contains(line));
}
