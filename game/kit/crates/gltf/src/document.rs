//! A glTF file, with all that it keeps in other files or as text read in.

use base64::{
    Engine as _, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use magpie_platform as platform;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

const MOST_FILE_BYTES: u64 = 256 << 20;
/// Of all its data, once unpacked.
pub const MOST_BYTES: usize = 1 << 30;

/// Those that change nothing but looks may be required, and are left out if they are not understood.
const HARMLESS: [&str; 7] =
    ["KHR_lights_", "EXT_lights_", "KHR_materials_", "KHR_texture_", "EXT_texture_", "MSFT_texture_", "KHR_xmp"];
const UNDERSTOOD: [&str; 4] =
    ["KHR_mesh_quantization", "EXT_meshopt_compression", "KHR_meshopt_compression", "EXT_mesh_gpu_instancing"];

pub struct Document {
    pub json: Value,
    /// The bytes of each buffer view.
    pub views: Vec<Vec<u8>>,
    pub warnings: Vec<String>,
    folder: PathBuf,
}

/// A number that indexes a list.
pub fn index(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

/// The items of a list, which may be left out.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn items_mut<'a>(owner: &'a mut Value, key: &str) -> &'a mut [Value] {
    owner.get_mut(key).and_then(Value::as_array_mut).map_or(&mut [], Vec::as_mut_slice)
}

pub fn remove(owner: &mut Value, key: &str) -> Value {
    owner.as_object_mut().and_then(|it| it.remove(key)).unwrap_or_default()
}

/// Those that are missing from the list are as in `usual`.
pub fn numbers<const N: usize>(value: &Value, usual: [f32; N]) -> [f32; N] {
    std::array::from_fn(|index| value[index].as_f64().map_or(usual[index], |number| number as f32))
}

impl Document {
    pub fn read(path: &Path) -> Result<Self, String> {
        let bytes = read_limited(path)?;
        let (json, mut blob) = parse(&bytes)?;
        if !json["asset"]["version"].as_str().is_some_and(|version| version.starts_with("2.")) {
            return Err("it cannot be read as glTF (it is not of version 2)".to_owned());
        }
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        let mut document = Self { json, views: Vec::new(), warnings: Vec::new(), folder };
        document.drop_required_extensions()?;
        let buffers = document.take_list("buffers");
        let buffers = buffers.iter().map(|it| document.read_buffer(it, &mut blob)).collect::<Result<Vec<_>, _>>()?;
        document.read_views(&buffers)?;
        Ok(document)
    }

    pub fn list(&self, key: &str) -> &[Value] {
        items(&self.json[key])
    }

    pub fn take_list(&mut self, key: &str) -> Vec<Value> {
        if let Value::Array(list) = remove(&mut self.json, key) { list } else { Vec::new() }
    }

    /// Returns its index.
    pub fn push(&mut self, key: &str, item: Value) -> usize {
        let mut list = self.take_list(key);
        list.push(item);
        let index = list.len() - 1;
        self.json[key] = list.into();
        index
    }

    /// Returns its index.
    pub fn add_view(&mut self, bytes: Vec<u8>) -> usize {
        self.views.push(bytes);
        self.push("bufferViews", json!({}))
    }

    /// The engine refuses any file that requires an extension, with a line for each accessor that it finds amiss.
    fn drop_required_extensions(&mut self) -> Result<(), String> {
        let is_known = |name: &&str| UNDERSTOOD.contains(name) || HARMLESS.iter().any(|it| name.starts_with(it));
        match self.take_list("extensionsRequired").iter().filter_map(Value::as_str).find(|name| !is_known(name)) {
            Some(name @ "KHR_draco_mesh_compression") => {
                Err(format!("its meshes are compressed with {name}; export it again with Draco compression off"))
            }
            Some(name) => Err(format!("it requires the extension {name:.80}; export it again without that")),
            None => Ok(()),
        }
    }

    /// The engine refuses standard base64, and does not decode `%20` in a name.
    pub fn read_uri(&self, uri: &str) -> Result<Vec<u8>, String> {
        if let Some((_, text)) = uri.strip_prefix("data:").and_then(|inline| inline.split_once(";base64,")) {
            let any_padding = GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
            // Files that were written for the engine's sake have its alphabet.
            let letters = if text.contains(['-', '_']) { alphabet::URL_SAFE } else { alphabet::STANDARD };
            let bytes = GeneralPurpose::new(&letters, any_padding).decode(text);
            return bytes.map_err(|why| format!("its embedded data is damaged ({why})"));
        }
        let name = file_name(uri);
        read_limited(&self.folder.join(&name)).map_err(|why| format!("its file {name:.200}: {why}"))
    }

    fn read_buffer(&self, buffer: &Value, blob: &mut Option<&[u8]>) -> Result<Vec<u8>, String> {
        if crate::meshopt::extension_of(buffer)["fallback"] == true {
            return Ok(Vec::new());
        }
        let bytes = match buffer["uri"].as_str() {
            Some(uri) => self.read_uri(uri)?,
            None => blob.take().ok_or("its binary part is missing")?.to_vec(),
        };
        match index(&buffer["byteLength"]).filter(|promised| *promised > bytes.len()) {
            Some(promised) => Err(format!("its data is truncated: {} of {promised} bytes are there", bytes.len())),
            None => Ok(bytes),
        }
    }

    fn read_views(&mut self, buffers: &[Vec<u8>]) -> Result<(), String> {
        let slice = |place: &Value| {
            let buffer = buffers.get(index(&place["buffer"])?)?;
            buffer.get(index(&place["byteOffset"]).unwrap_or(0)..)?.get(..index(&place["byteLength"])?)
        };
        let mut room = MOST_BYTES;
        for view in items(&self.json["bufferViews"]) {
            let packed = Some(crate::meshopt::extension_of(view)).filter(|it| !it.is_null());
            let bytes = slice(packed.unwrap_or(view)).ok_or("a buffer view lies outside its data")?;
            let bytes = packed.map_or_else(|| Ok(bytes.to_vec()), |how| crate::meshopt::decode(bytes, how, room))?;
            room = room.checked_sub(bytes.len()).ok_or("its data is over the limit of 1 GiB")?;
            self.views.push(bytes);
        }
        Ok(())
    }

    /// With one buffer, and nothing in any other file.
    pub fn to_glb(&self) -> Vec<u8> {
        let (mut json, mut data) = (self.json.clone(), Vec::new());
        for (view, bytes) in items_mut(&mut json, "bufferViews").iter_mut().zip(&self.views) {
            let stride = remove(view, "byteStride");
            *view = json!({"buffer": 0, "byteOffset": data.len(), "byteLength": bytes.len(), "byteStride": stride});
            data.extend_from_slice(bytes);
            data.resize(data.len().next_multiple_of(4), 0);
        }
        data.resize(data.len().max(4), 0);
        json["buffers"] = json!([{"byteLength": data.len()}]);
        let mut text = json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let length = |bytes: usize| (bytes as u32).to_le_bytes();
        let whole = length(28 + text.len() + data.len());
        [b"glTF\x02\0\0\0", &whole[..], &length(text.len()), b"JSON", &text, &length(data.len()), b"BIN\0", &data]
            .concat()
    }
}

fn file_name(uri: &str) -> String {
    percent_encoding::percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/")
}

/// The buffers and images that it keeps in other files. None if it cannot be read.
pub fn other_files(path: &Path) -> Option<Vec<PathBuf>> {
    let bytes = read_limited(path).ok()?;
    let json = parse(&bytes).ok()?.0;
    let uris =
        ["buffers", "images"].into_iter().flat_map(|list| items(&json[list])).filter_map(|it| it["uri"].as_str());
    Some(uris.filter(|uri| !uri.starts_with("data:")).map(|uri| path.with_file_name("").join(file_name(uri))).collect())
}

/// With the binary part, if it has one.
fn parse(bytes: &[u8]) -> Result<(Value, Option<&[u8]>), String> {
    let (text, blob) = if bytes.starts_with(b"glTF") { chunks(bytes)? } else { (bytes, None) };
    let json = serde_json::from_str(&encoding_rs::UTF_8.decode(text).0).map_err(|why| match why.is_eof() {
        true => "it is truncated".to_owned(),
        false => format!("it cannot be read as glTF ({why})"),
    })?;
    Ok((json, blob))
}

/// The text and the binary part of a `.glb` file.
fn chunks(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>), String> {
    let length_at = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    if let Some(promised) = length_at(8).filter(|promised| *promised > bytes.len()) {
        return Err(format!("it is truncated: {} of {promised} bytes are there", bytes.len()));
    }
    let chunk_at = |at: usize| bytes.get(at + 8..)?.get(..length_at(at)?);
    let text = chunk_at(12).ok_or("it is truncated")?;
    Ok((text, chunk_at(20 + text.len())))
}

fn read_limited(path: &Path) -> Result<Vec<u8>, String> {
    let size = platform::size(path).map_err(|why| why.to_string())?;
    if !platform::is_file(path) {
        return Err("it is not a file".to_owned());
    }
    if size > MOST_FILE_BYTES {
        return Err(format!("it is {} MiB, over the limit of {} MiB", size >> 20, MOST_FILE_BYTES >> 20));
    }
    platform::read(path).map_err(|why| why.to_string())
}
