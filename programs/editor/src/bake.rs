//! Makes a scene's navmesh from what stops the thief in it.

use crate::{faults, workshop::Workshop};
use fyrox::{
    core::{algebra::Vector3, math::TriangleDefinition},
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        navmesh::{NavigationalMesh, NavigationalMeshBuilder},
    },
    utils::navmesh::Navmesh,
};
use magpie_kit::tooling::{fixed_triangles, quietly};
use rerecast::{AreaType, ConfigBuilder, DetailNavmesh, HeightfieldBuilder, TriMesh};
use std::{collections::HashMap, error::Error, path::Path};

type Triangle = [Vector3<f32>; 3];

/// Along each side of the level. A cell is half the radius.
const MOST_CELLS: f32 = 4096.0;

/// Who is to walk on it.
#[derive(Clone, Copy, clap::Args)]
pub struct Walker {
    /// The gap to keep from walls, in metres
    #[arg(long, default_value_t = 0.5, value_parser = within::<5, 500>)]
    radius: f32,
    /// The least headroom, in metres
    #[arg(long, default_value_t = 1.2, value_parser = within::<10, 2000>)]
    height: f32,
    /// The highest step, in metres
    #[arg(long, default_value_t = 0.35, value_parser = within::<0, 500>)]
    step: f32,
    /// The steepest slope, in degrees
    #[arg(long, default_value_t = 35.0, value_parser = within::<100, 8500>)]
    slope: f32,
}

/// The limits are in hundredths.
fn within<const LEAST: u16, const MOST: u16>(text: &str) -> Result<f32, String> {
    let (least, most) = (f32::from(LEAST) / 100.0, f32::from(MOST) / 100.0);
    text.parse()
        .ok()
        .filter(|number| (least..=most).contains(number))
        .ok_or(format!("expected a number from {least} to {most}"))
}

/// Returns what to tell the user.
pub fn bake(workshop: &Workshop, path: &Path, walker: Walker) -> Result<String, String> {
    let about_scene = |why: &dyn std::fmt::Display| format!("{}: {why}", path.display());
    let stored = workshop.loader.read_scene(path)?;
    if let Some(lost) = faults::lost_scripts(&stored).pop() {
        return Err(about_scene(&format!("{lost}; saving the scene would lose it")));
    }
    let (mut scene, file) = (stored.scene, stored.bytes);
    // From a copy, since that gets the colliders that the game would make.
    let solids = fixed_triangles(&mut workshop.loader.read_scene(path)?.scene.graph, &workshop.registry);
    let walkable = quietly(|| walkable(&solids, walker).map_err(|why| why.to_string())).flatten();
    let navmesh = welded(&walkable.map_err(|why| about_scene(&why))?);
    let count = navmesh.triangles().len();
    if count == 0 {
        return Err(about_scene(&"nothing in it can be walked on"));
    }
    let old = scene.graph.linear_iter_mut().find_map(|node| node.cast_mut::<NavigationalMesh>());
    match old {
        Some(node) if *node.navmesh_ref() == navmesh => return Ok(about_scene(&"its navmesh is up to date")),
        Some(node) => *node.navmesh_mut() = navmesh,
        None => {
            _ = NavigationalMeshBuilder::new(BaseBuilder::new().with_name("Navmesh"))
                .with_navmesh(navmesh)
                .build(&mut scene.graph)
        }
    }
    workshop.loader.save_scene(&mut scene, path, file.starts_with(b"FTAX"))?;
    Ok(about_scene(&format!("its navmesh has {count} triangles")))
}

fn walkable(solids: &[Triangle], walker: Walker) -> Result<Vec<Triangle>, Box<dyn Error>> {
    // Solids stop her from both sides, so their triangles may be wound either way.
    let is_floor = |[a, b, c]: &Triangle| (b - a).cross(&(c - a)).normalize().y.abs() > walker.slope.to_radians().cos();
    let mesh = TriMesh {
        vertices: solids.iter().flatten().map(|corner| <[f32; 3]>::from(*corner).into()).collect(),
        indices: (0..solids.len() as u32).map(|index| [3 * index, 3 * index + 1, 3 * index + 2].into()).collect(),
        area_types: solids
            .iter()
            .map(|it| if is_floor(it) { AreaType::DEFAULT_WALKABLE } else { AreaType::NOT_WALKABLE })
            .collect(),
    };
    let mut aabb = mesh.compute_aabb().ok_or("it has nothing solid")?;
    aabb.max.y += walker.height;
    let (size, most) = (aabb.max - aabb.min, MOST_CELLS * walker.radius / 2.0);
    if size.max_element() > most {
        return Err(format!("its solids are over {most} m across, which is the limit at this radius").into());
    }
    let config = ConfigBuilder {
        aabb,
        agent_radius: walker.radius,
        agent_height: walker.height,
        walkable_climb: walker.step,
        cell_size_fraction: 2.0,
        cell_height_fraction: 10.0,
        edge_max_len_factor: 24,
        detail_sample_max_error: 2.0,
        ..Default::default()
    }
    .build();
    let mut field =
        HeightfieldBuilder { aabb, cell_size: config.cell_size, cell_height: config.cell_height }.build()?;
    field.populate_from_trimesh(mesh, config.walkable_height, config.walkable_climb)?;
    let mut field = field.into_compact(config.walkable_height, config.walkable_climb)?;
    field.erode_walkable_area(config.walkable_radius);
    field.build_distance_field();
    field.build_regions(0, config.min_region_area, config.merge_region_area)?;
    let contours = field.build_contours(config.max_simplification_error, config.max_edge_len, config.contour_flags);
    let polygons = contours.into_polygon_mesh(config.max_vertices_per_polygon)?;
    let detail = DetailNavmesh::new(&polygons, &field, config.detail_sample_dist, config.detail_sample_max_error)?;
    // Each height has been rounded up to a cell, and raised by another.
    let sunk = Vector3::y() * 2.0 * config.cell_height;
    let parts = detail.meshes.iter().flat_map(|part| {
        let corner = |index: u8| {
            Vector3::from(detail.vertices[part.base_vertex_index as usize + usize::from(index)].to_array()) - sunk
        };
        let triangles = &detail.triangles[part.base_triangle_index as usize..][..part.triangle_count as usize];
        triangles.iter().map(move |corners| corners.map(corner))
    });
    Ok(parts.collect())
}

/// Neighbours have to share their corners, and Recast gives each polygon its own.
fn welded(triangles: &[Triangle]) -> Navmesh {
    /// Corners above one another by less than this many metres are one.
    const SAME_FLOOR: f32 = 0.5;
    let (mut vertices, mut columns) = (Vec::<Vector3<f32>>::new(), HashMap::<_, Vec<u32>>::new());
    let mut index_of = |corner: Vector3<f32>| {
        let column = columns.entry([corner.x, corner.z].map(|metres| (metres * 500.0).round() as i32)).or_default();
        column.iter().copied().find(|known| (vertices[*known as usize].y - corner.y).abs() < SAME_FLOOR).unwrap_or_else(
            || {
                column.push(vertices.len() as u32);
                vertices.push(corner);
                vertices.len() as u32 - 1
            },
        )
    };
    let triangles =
        triangles.iter().map(|corners| corners.map(&mut index_of)).filter(|[a, b, c]| a != b && b != c && c != a);
    Navmesh::new(triangles.map(TriangleDefinition).collect(), vertices)
}
