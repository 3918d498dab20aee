//! Unpacks buffer views that gltfpack and others have compressed. The engine cannot.

use crate::document::index;
use meshopt::ffi;
use serde_json::Value;

/// Of a buffer or a view. Null if it has none.
pub fn extension_of(owner: &Value) -> &Value {
    let extensions = &owner["extensions"];
    extensions.get("EXT_meshopt_compression").unwrap_or(&extensions["KHR_meshopt_compression"])
}

/// `how` is the view's extension, and `room` is the most bytes that may come of it.
pub fn decode(packed: &[u8], how: &Value, room: usize) -> Result<Vec<u8>, String> {
    const DAMAGED: &str = "its meshopt data is damaged";
    let (count, stride) = index(&how["count"]).zip(index(&how["byteStride"])).ok_or(DAMAGED)?;
    let length = count.checked_mul(stride).filter(|it| *it <= room).ok_or("its data is over the limit of 1 GiB")?;
    // The library aborts on sizes that the extension does not allow.
    let decoder = match how["mode"].as_str() {
        Some("ATTRIBUTES") if (4..=256).contains(&stride) && stride % 4 == 0 => ffi::meshopt_decodeVertexBuffer,
        Some("TRIANGLES") if [2, 4].contains(&stride) && count % 3 == 0 => ffi::meshopt_decodeIndexBuffer,
        Some("INDICES") if [2, 4].contains(&stride) => ffi::meshopt_decodeIndexSequence,
        _ => return Err(DAMAGED.to_owned()),
    };
    let filter: Option<unsafe extern "C" fn(_, _, _)> = match how["filter"].as_str() {
        None | Some("NONE") => None,
        Some("OCTAHEDRAL") if [4, 8].contains(&stride) => Some(ffi::meshopt_decodeFilterOct),
        Some("QUATERNION") if stride == 8 => Some(ffi::meshopt_decodeFilterQuat),
        Some("EXPONENTIAL") if stride % 4 == 0 => Some(ffi::meshopt_decodeFilterExp),
        Some("COLOR") if [4, 8].contains(&stride) => Some(ffi::meshopt_decodeFilterColor),
        _ => return Err(DAMAGED.to_owned()),
    };
    let mut words = vec![0u32; length.div_ceil(4)];
    // SAFETY: `words` is aligned and has room for `count` items of `stride` bytes, each of which has been checked
    // against what the function needs. The decoders read no further than `packed.len()`, whatever the bytes are.
    unsafe {
        if decoder(words.as_mut_ptr().cast(), count, stride, packed.as_ptr(), packed.len()) != 0 {
            return Err(DAMAGED.to_owned());
        }
        if let Some(filter) = filter {
            filter(words.as_mut_ptr().cast(), count, stride);
        }
    }
    Ok(words.into_iter().flat_map(u32::to_ne_bytes).take(length).collect())
}
