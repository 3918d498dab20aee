//! Which nodes nothing can change.

use fyrox::{
    asset::untyped::UntypedResource,
    core::{math::Matrix4Ext, pool::ErasedHandle},
    fxhash::FxHashSet,
    scene::{animation::AnimationPlayer, base::PropertyValue, collider::BitMask, mesh::Mesh, pivot::Pivot},
};
use magpie_core::{Registry, tuning::prelude::*, world::Solid};
use std::any::TypeId;

/// A pivot or a mesh.
pub struct Fixed {
    pub node: Handle<Node>,
    /// The nearest node above it that may be hidden, or else the root.
    pub group: Handle<Node>,
}

/// What scripts, joints, clips and the like refer to.
#[derive(Default)]
struct Named {
    handles: FxHashSet<Handle<Node>>,
    /// Any text in a script may be a node's name.
    words: FxHashSet<String>,
    only_hidden: FxHashSet<Handle<Node>>,
}

/// Each comes before those below it.
pub fn find(graph: &Graph, registry: &Registry, is_spared: &dyn Fn(&str) -> bool) -> Vec<Fixed> {
    let mut named = Named::default();
    graph.linear_iter().for_each(|node| named.read(node, registry));
    named.handles.extend(graph.lightmap().iter().flat_map(|baked| baked.map.keys()));
    let is_in_use = |node: &Node| {
        node.scripts().any(|script| script.cast::<Solid>().is_none())
            || named.handles.contains(&node.handle())
            || named.words.contains(node.name())
            || is_spared(node.name())
            || !node.tag().is_empty()
            || !node.properties.is_empty()
    };
    let (root, mut fixed) = (graph.get_root(), Vec::new());
    // A script on the root speaks for the level, and not for what is in it.
    let tops = graph[root].children().iter().filter(|_| !graph[root].has_script::<Solid>());
    let mut waiting = Vec::from_iter(tops.rev().map(|node| Fixed { node: *node, group: root }));
    while let Some(Fixed { node, group }) = waiting.pop() {
        let (own, may_hide) = (&graph[node], named.only_hidden.contains(&node));
        // A solid takes its shape from the meshes below it, when it is woken.
        let is_held = || {
            own.has_script::<Solid>()
                && graph.traverse_iter(node).any(|(part, it)| {
                    is_in_use(it)
                        || named.only_hidden.contains(&part)
                        || part != node && !is_ordinary(it) && it.is_mesh()
                })
        };
        if is_ordinary(own) && !is_in_use(own) && !is_held() {
            fixed.extend((!may_hide).then_some(Fixed { node, group }));
            let group = if may_hide { node } else { group };
            waiting.extend(own.children().iter().rev().map(|node| Fixed { node: *node, group }));
        }
    }
    fixed
}

/// Whether merged scenery can do all that it does.
fn is_ordinary(node: &Node) -> bool {
    let is_rigid =
        |mesh: &Mesh| mesh.blend_shapes().is_empty() && mesh.surfaces().iter().all(|it| it.bones().is_empty());
    let transform = node.global_transform();
    (node.cast::<Pivot>().is_some() || node.cast::<Mesh>().is_some_and(is_rigid))
        && node.is_enabled()
        // What is invisible and not solid is there to be shown.
        && (node.visibility() || node.has_script::<Solid>() && node.children().is_empty())
        && node.lifetime().is_none()
        && node.script_count() <= 1
        && *node.render_mask == BitMask::all()
        && transform.sum().is_finite()
        && transform.basis().determinant() != 0.0
}

impl Named {
    fn read(&mut self, node: &Node, registry: &Registry) {
        for script in node.scripts().filter(|script| script.cast::<Solid>().is_none()) {
            let handles = if registry.only_hides(script) { &mut self.only_hidden } else { &mut self.handles };
            read_values(script, handles, &mut self.words);
        }
        self.handles.extend(node.lod_group().iter().flat_map(|it| &it.levels).flat_map(|level| &level.objects));
        for property in node.properties.iter() {
            match &property.value {
                PropertyValue::NodeHandle(handle) => _ = self.handles.insert(*handle),
                PropertyValue::Handle(handle) => _ = self.handles.insert((*handle).into()),
                _ => {}
            }
        }
        if let Some(mesh) = node.cast::<Mesh>() {
            self.handles.extend(mesh.surfaces().iter().flat_map(|surface| surface.bones()));
        } else if let Some(player) = node.cast::<AnimationPlayer>() {
            let tracks = player.animations().iter().flat_map(|clip| clip.track_bindings().values());
            self.handles.extend(tracks.map(|track| track.target()));
        } else if node.cast::<Pivot>().is_none() {
            // Its base has the scripts, which have been read.
            node.as_reflect(&mut |node| read_values(node, &mut self.handles, &mut self.words));
        }
    }
}

fn read_values(value: &dyn Reflect, handles: &mut FxHashSet<Handle<Node>>, words: &mut FxHashSet<String>) {
    let mut read = |value: &dyn Reflect| {
        value.as_handle(&mut |handle| {
            handles.extend(handle.map(|handle| Handle::<Node>::from(handle.reflect_as_erased())));
        });
        value.downcast_ref::<ErasedHandle>(&mut |handle| handles.extend(handle.map(|it| Handle::<Node>::from(*it))));
        value.downcast_ref::<String>(&mut |text| words.extend(text.filter(|it| !it.is_empty()).cloned()));
    };
    value.apply_recursively(&mut read, &[TypeId::of::<UntypedResource>(), TypeId::of::<fyrox::scene::base::Base>()]);
}
