//! What the page offers, in `main.js`.

use fyrox::core::web_sys::HtmlCanvasElement;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = magpie)]
extern "C" {
    /// It has its WebGL context already, with no antialiasing, since nothing could be blitted to it otherwise.
    pub fn canvas() -> HtmlCanvasElement;

    /// From `?level=NAME`.
    #[wasm_bindgen(js_name = wantedLevel)]
    pub fn wanted_level() -> Option<String>;

    /// Returns whether the visitor has asked for it.
    #[wasm_bindgen(js_name = offerPlayground)]
    pub fn offer_playground(is_offered: bool) -> bool;

    /// As JSON.
    #[wasm_bindgen(js_name = nextOrder)]
    pub fn next_order() -> Option<String>;

    /// Why an order could not be obeyed.
    pub fn refuse(why: &str);

    /// As JSON, for each frame.
    pub fn report(status: &str);

    /// Says why the game cannot go on.
    pub fn stop(why: &str);
}
