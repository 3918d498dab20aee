use crate::Project;
use std::fs;

#[test]
fn a_models_outline_lists_its_nodes_and_clips() {
    let outline = Project::new().outline("data/models/thief.glb");
    assert!(outline.contains("name = \"Mesh\"\n# 2898 triangles\n"), "{outline}");
    assert!(outline.contains("name = \"jump\"\nseconds = 0.40\nloops = false\nstates = [\"jump\"]\n"), "{outline}");
}

#[test]
fn a_renamed_instance_keeps_its_name_and_is_not_warned_of() {
    let project = Project::new();
    project.apply("[[node]]\nname = 'My crate'\nprefab = 'data/models/crate.glb'", "data/inner.rgs");
    project.apply("[[node]]\nname = 'Outer'\nprefab = 'data/inner.rgs'", "data/outer.rgs");
    for scene in ["data/inner.rgs", "data/outer.rgs"] {
        assert!(!project.editor(&["check", "--here", scene]).1.contains("removed"));
        assert!(!project.outline(scene).contains("removed"));
    }
    assert!(project.outline("data/inner.rgs").contains("name = \"My crate\""));
}

#[test]
fn check_names_a_missing_texture_and_a_missing_clip() {
    let project = Project::new();
    let model = r#"{"asset": {"version": "2.0"}, "textures": [{"source": 0}], "images": [{"uri": "lost.png"}]}"#;
    fs::write(project.path("data/bare.gltf"), model).unwrap();
    project.apply("[[node]]\nname = 'It'\nprefab = 'data/bare.gltf'", "data/one.rgs");
    let (status, said) = project.editor(&["check", "data/one.rgs"]);
    assert!(status == 1 && said.contains("data/bare.gltf: a texture is left out: its file lost.png"), "{said}");

    let thief = "data/prefabs/thief.rgs";
    project.edit(
        thief,
        "scripts = [\"Figure\", \"Dust\"]\n",
        "scripts = [\"Figure\", \"Dust\"]\nFigure.clips.2.clip = \"runn\"\n",
    );
    let (status, said) = project.editor(&["check", thief]);
    assert!(status == 1 && said.contains("Figure needs a model with the clip `runn`"), "{said}");
}
