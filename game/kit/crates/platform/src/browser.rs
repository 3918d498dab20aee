//! A browser, through the page that `magpie-package` writes. `desktop` says what each name is for.

use fyrox::core::{futures::FutureExt, js_sys::Promise, wasm_bindgen_futures::JsFuture};
use std::{
    ffi::OsString,
    io::{self, ErrorKind},
    path::Path,
};
use wasm_bindgen::prelude::*;

mod page {
    use super::*;

    #[wasm_bindgen(js_namespace = ["magpie", "files"])]
    extern "C" {
        pub fn download(path: &str) -> Option<Promise>;
        #[wasm_bindgen(catch)]
        pub fn read(path: &str) -> Result<Option<Vec<u8>>, JsValue>;
        pub fn size(path: &str) -> Option<f64>;
        #[wasm_bindgen(js_name = namesIn)]
        pub fn names_in(folder: &str) -> Vec<String>;
        #[wasm_bindgen(catch)]
        pub fn write(path: &str, bytes: &[u8]) -> Result<(), JsValue>;
        #[wasm_bindgen(catch)]
        pub fn remove(path: &str) -> Result<(), JsValue>;
        #[wasm_bindgen(js_name = areOurs)]
        pub fn are_ours() -> bool;
    }

    #[wasm_bindgen(js_namespace = console)]
    extern "C" {
        pub fn log(text: &str);
        pub fn error(text: &str);
    }
}

fn error_from(thrown: JsValue) -> io::Error {
    let message = thrown.dyn_ref::<fyrox::core::js_sys::Error>().map(|it| String::from(it.message()));
    io::Error::other(message.unwrap_or_default())
}

/// The page tries again until it has the file.
pub async fn fetch(path: &Path) {
    if let Some(download) = page::download(&path.to_string_lossy()) {
        _ = JsFuture::from(download).await;
    }
}

pub fn wait_for<T>(work: impl Future<Output = T>) -> Option<T> {
    work.now_or_never()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    page::read(&path.to_string_lossy()).map_err(error_from)?.ok_or_else(|| ErrorKind::NotFound.into())
}

pub fn open(path: &Path) -> io::Result<impl io::Read + use<>> {
    read(path).map(io::Cursor::new)
}

pub fn size(path: &Path) -> io::Result<u64> {
    page::size(&path.to_string_lossy()).map(|bytes| bytes as u64).ok_or_else(|| ErrorKind::NotFound.into())
}

pub fn is_file(path: &Path) -> bool {
    size(path).is_ok()
}

pub fn names_in(folder: &Path) -> Vec<OsString> {
    page::names_in(&folder.to_string_lossy()).into_iter().map(OsString::from).collect()
}

pub fn remove(path: &Path) -> io::Result<()> {
    page::remove(&path.to_string_lossy()).map_err(error_from)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, &read(from)?).and_then(|()| remove(from))
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::write(&path.to_string_lossy(), bytes).map_err(error_from)
}

pub fn write_output(text: &str) -> io::Result<()> {
    page::log(text.trim_end());
    Ok(())
}

pub fn write_complaint(line: &str) -> io::Result<()> {
    page::error(line);
    Ok(())
}

pub fn give_back_memory() {}

#[derive(Debug)]
pub struct Task<T>(T);

impl<T> Task<T> {
    pub fn spawn(work: impl FnOnce() -> T) -> Self {
        Self(work())
    }

    pub fn is_finished(&self) -> bool {
        true
    }

    pub fn join(self) -> Option<T> {
        Some(self.0)
    }
}

/// The tab that was opened first has all locks.
#[derive(Debug)]
pub struct Lock(());

impl Lock {
    pub fn try_take(_: &Path) -> Option<Self> {
        page::are_ours().then_some(Self(()))
    }

    /// Each write is whole, and is done before the page does anything else.
    pub fn take_in_turn(_: &Path) -> Self {
        Self(())
    }
}
