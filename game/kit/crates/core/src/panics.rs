//! The engine and some readers panic on damaged files. This turns that into an error.

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, ResourceLoader},
        options::BaseImportOptions,
        state::LoadError,
    },
    core::Uuid,
};
use std::{
    any::Any,
    cell::Cell,
    future::poll_fn,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::{Arc, Once},
    task::Poll,
};

type Expected = fn(&str) -> bool;

thread_local! {
    static IS_EXPECTED: Cell<Expected> = const { Cell::new(|_| false) };
}

/// Runs `work`; if it panics, prints nothing and returns the panic's message.
pub fn quietly<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    quietly_if(|_| true, work)
}

/// The same for expected messages only. Any other panic goes on as usual.
pub fn quietly_if<T>(is_expected: Expected, work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let loud = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_EXPECTED.get()(message_of(panic.payload())) {
                loud(panic);
            }
        }));
    });
    let outer = IS_EXPECTED.replace(is_expected);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_EXPECTED.set(outer);
    result.map_err(|payload| match message_of(&*payload) {
        message if is_expected(message) => message.to_owned(),
        _ => panic::resume_unwind(payload),
    })
}

fn message_of(payload: &(dyn Any + Send)) -> &str {
    let message = payload.downcast_ref::<&str>().copied().or(payload.downcast_ref::<String>().map(String::as_str));
    message.unwrap_or("no reason given")
}

/// A loader whose panics become errors.
pub struct Guarded<L>(pub L);

impl<L: ResourceLoader> ResourceLoader for Guarded<L> {
    fn extensions(&self) -> &[&str] {
        self.0.extensions()
    }

    fn is_native_extension(&self, extension: &str) -> bool {
        self.0.is_native_extension(extension)
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let mut loading = self.0.load(path, io);
        Box::pin(poll_fn(move |waker| {
            quietly(|| loading.as_mut().poll(waker))
                .unwrap_or_else(|why| Poll::Ready(Err(LoadError::new(format!("it is damaged ({why})")))))
        }))
    }

    fn try_load_import_settings(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedImportOptionsLoaderFuture {
        self.0.try_load_import_settings(path, io)
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        self.0.default_import_options()
    }
}
