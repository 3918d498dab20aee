//! Files that the engine can read, and that are on no disk.

use fyrox::{
    asset::io::{ResourceIo, ResourceIoFuture},
    core::io::FileError,
};
use std::{ffi::OsStr, future::ready, io::ErrorKind, path::Path};

type Outcome<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

pub trait Source: Send + Sync + 'static {
    fn has(&self, path: &Path) -> bool;

    fn load<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>>;
}

pub struct ReadOnly<S>(pub S);

pub fn absent<T>() -> Result<T, FileError> {
    Err(FileError::Io(ErrorKind::NotFound.into()))
}

impl<S: Source> ResourceIo for ReadOnly<S> {
    fn load_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>> {
        self.0.load(path)
    }

    fn can_write(&self) -> bool {
        false
    }

    fn can_read_directories(&self) -> bool {
        false
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Outcome<'a, ()> {
        Box::pin(ready(absent()))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        absent()
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        absent()
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(absent()))
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(absent()))
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        absent()
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Outcome<'a, ()> {
        Box::pin(ready(absent()))
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        false
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.is_file(path)
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.0.has(path)
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.0.has(path)))
    }

    fn is_dir<'a>(&'a self, _: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(false))
    }
}
