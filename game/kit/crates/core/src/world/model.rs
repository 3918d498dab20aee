//! Any glTF file as a level. The engine's own loader drops meshes that have no material, and
//! reads only from the working directory.

use super::{Layer, Outline, Solid, landing_place};
use crate::{files::decode, look::Paint, space::Vec3};
use base64::Engine as _;
use fyrox::{
    core::{
        algebra::{Matrix4, Point3, Vector2},
        color::Color,
        math::TriangleDefinition,
    },
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            MeshBuilder,
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::StaticVertex,
        },
    },
};
use gltf::{Gltf, buffer::Source, mesh::Mode};
use std::{collections::BTreeMap, fs, path::Path};

const MOST_BYTES: u64 = 256 << 20;
const MOST_TRIANGLES: usize = 2_000_000;
/// Metres from the origin. Farther out, single precision is too coarse for smooth movement.
const FARTHEST: f32 = 10_000.0;

pub type Triangle = [Vec3; 3];

/// The triangles of a model in world space, by colour.
#[derive(Debug, Default)]
pub struct Model {
    parts: BTreeMap<Option<[u8; 3]>, Vec<Triangle>>,
    /// Includes the empty triangles that were dropped.
    triangles_read: usize,
}

pub fn is_model_file(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("glb") || end.eq_ignore_ascii_case("gltf"))
}

impl Model {
    /// The error names the file and the cause.
    pub fn read(path: &Path) -> Result<Self, String> {
        // The `gltf` crate indexes by numbers from the file, and not all of them are checked.
        crate::panics::quietly(|| Self::parse(path))
            .unwrap_or_else(|why| Err(format!("it is damaged ({why})")))
            .map_err(|why| format!("{}: {why}", path.display()))
    }

    fn parse(path: &Path) -> Result<Self, String> {
        let bytes = read_limited(path)?;
        if let Some([b'g', b'l', b'T', b'F', _, _, _, _, a, b, c, d]) = bytes.first_chunk() {
            let promised = u32::from_le_bytes([*a, *b, *c, *d]) as usize;
            if bytes.len() < promised {
                return Err(format!("it is truncated: {} of {promised} bytes are there", bytes.len()));
            }
        }
        let bytes = if bytes.starts_with(b"glTF") { bytes } else { decode(&bytes).0.into_bytes() };
        let mut file = Gltf::from_slice(&bytes).map_err(|why| match why {
            gltf::Error::Deserialize(why) if why.is_eof() => "it is truncated".to_owned(),
            why => format!("it cannot be read as glTF ({why})"),
        })?;
        let mut blob = file.blob.take();
        let buffers =
            file.buffers().map(|buffer| read_buffer(&buffer, &mut blob, path)).collect::<Result<Vec<_>, _>>()?;

        let mut model = Self::default();
        let scene = file.default_scene().or_else(|| file.scenes().next()).ok_or("it has no scene")?;
        let mut waiting: Vec<_> = scene.nodes().map(|node| (node, Matrix4::identity())).collect();
        let mut visited = vec![false; file.nodes().len()];
        while let Some((node, parent)) = waiting.pop() {
            if std::mem::replace(&mut visited[node.index()], true) {
                return Err(format!("its node {} has two parents, or is its own", node.index()));
            }
            let transform = parent * Matrix4::from(node.transform().matrix());
            for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
                model.add(&primitive, &transform, &buffers)?;
            }
            waiting.extend(node.children().map(|child| (child, transform)));
        }
        if model.triangles().next().is_none() {
            return Err("it has no triangles".to_owned());
        }
        Ok(model)
    }

    fn add(
        &mut self,
        primitive: &gltf::Primitive,
        transform: &Matrix4<f32>,
        buffers: &[Vec<u8>],
    ) -> Result<(), String> {
        let stride = match primitive.mode() {
            Mode::Triangles => 3,
            Mode::TriangleStrip | Mode::TriangleFan => 1,
            _ => return Ok(()),
        };
        let Some(positions) = primitive.get(&gltf::Semantic::Positions) else { return Ok(()) };
        self.triangles_read += primitive.indices().map_or(positions.count(), |indices| indices.count()) / stride;
        if self.triangles_read > MOST_TRIANGLES || positions.count() > 3 * MOST_TRIANGLES {
            return Err(format!("it has more than the limit of {MOST_TRIANGLES} triangles"));
        }
        let reader = primitive.reader(|buffer| buffers.get(buffer.index()).map(Vec::as_slice));
        let positions = reader.read_positions().ok_or("a mesh's vertices lie outside its data")?;
        let points: Vec<_> = positions.map(|point| transform.transform_point(&Point3::from(point)).coords).collect();
        if !points.iter().flatten().all(|along| along.abs() <= FARTHEST) {
            return Err(format!("a vertex is not a number, or is beyond the limit of {FARTHEST} m from the origin"));
        }
        let indices: Vec<_> = match primitive.indices() {
            Some(_) => reader.read_indices().ok_or("a mesh's indices lie outside its data")?.into_u32().collect(),
            None => (0..points.len() as u32).collect(),
        };
        if indices.iter().any(|index| *index as usize >= points.len()) {
            return Err("a triangle uses a vertex that does not exist".to_owned());
        }
        let [red, green, blue, _] = primitive.material().pbr_metallic_roughness().base_color_factor();
        let colour = Some([red, green, blue]).filter(|colour| *colour != [1.0; 3]);
        let part = self
            .parts
            .entry(colour.map(|colour| colour.map(|linear| (linear.powf(1.0 / 2.2) * 255.0) as u8)))
            .or_default();
        let mirrored = transform.determinant() < 0.0;
        for (first, corners) in indices.windows(3).enumerate().step_by(stride) {
            let apex = if primitive.mode() == Mode::TriangleFan { indices[0] } else { corners[0] };
            let mut triangle = [apex, corners[1], corners[2]].map(|index| points[index as usize]);
            if mirrored != (primitive.mode() == Mode::TriangleStrip && first % 2 == 1) {
                triangle.swap(1, 2);
            }
            // A triangle with no area has no normal, and confuses casts.
            if area_vector(&triangle).norm() > 1e-9 {
                part.push(triangle);
            }
        }
        Ok(())
    }

    fn triangles(&self) -> impl Iterator<Item = &Triangle> {
        self.parts.values().flatten()
    }

    /// A place for her feet, if there is a floor with room to stand.
    pub fn landing_place(&self) -> Option<Vec3> {
        landing_place::find(&self.triangles().copied().collect::<Vec<_>>())
    }

    pub fn add_to(&self, graph: &mut Graph) {
        let surfaces = self.parts.iter().filter_map(|(colour, triangles)| {
            let colour = colour.map_or(Paint::STONE, |[red, green, blue]| Color::opaque(red, green, blue));
            Some(SurfaceBuilder::new(surface(triangles)?).with_material(Paint::scenery(colour)).build())
        });
        let solid = Solid::new(Outline::Triangles, Layer::Solid);
        MeshBuilder::new(BaseBuilder::new().with_name("Model").with_script(solid))
            .with_surfaces(surfaces.collect())
            .build(graph);
    }
}

/// Along the triangle's normal, and as long as its area.
pub fn area_vector([a, b, c]: &Triangle) -> Vec3 {
    (b - a).cross(&(c - a)) / 2.0
}

fn surface(triangles: &[Triangle]) -> Option<SurfaceResource> {
    let vertices = triangles.iter().flat_map(|triangle| {
        let normal = area_vector(triangle).normalize();
        triangle.map(|corner| StaticVertex::from_pos_uv_normal(corner, Vector2::zeros(), normal))
    });
    let vertices = VertexBuffer::new(triangles.len() * 3, vertices.collect()).ok().filter(|_| !triangles.is_empty())?;
    let indices =
        (0..triangles.len() as u32).map(|index| TriangleDefinition([0, 1, 2].map(|corner| 3 * index + corner)));
    Some(SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::new(indices.collect()))))
}

fn read_limited(path: &Path) -> Result<Vec<u8>, String> {
    let about = fs::metadata(path).map_err(|why| why.to_string())?;
    if !about.is_file() {
        return Err("it is not a file".to_owned());
    }
    if about.len() > MOST_BYTES {
        return Err(format!("it is {} MiB, over the limit of {} MiB", about.len() >> 20, MOST_BYTES >> 20));
    }
    fs::read(path).map_err(|why| why.to_string())
}

fn read_buffer(buffer: &gltf::Buffer, blob: &mut Option<Vec<u8>>, model: &Path) -> Result<Vec<u8>, String> {
    let bytes = match buffer.source() {
        Source::Bin => blob.take().ok_or("its binary part is missing")?,
        Source::Uri(uri) => match uri.strip_prefix("data:").and_then(|inline| inline.split_once(";base64,")) {
            Some((_, text)) => base64::engine::general_purpose::STANDARD
                .decode(text)
                .map_err(|why| format!("its embedded data is damaged ({why})"))?,
            None => {
                let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
                let beside = model.parent().unwrap_or(Path::new("")).join(&*name);
                read_limited(&beside).map_err(|why| format!("its data file {name}: {why}"))?
            }
        },
    };
    if bytes.len() < buffer.length() {
        return Err(format!("its data is truncated: {} of {} bytes are there", bytes.len(), buffer.length()));
    }
    Ok(bytes)
}
