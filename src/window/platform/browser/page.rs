//! What `assets/web/page.js` does for the game.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// Gives the page its way to ask for a frame.
    pub fn start(wake: &Closure<dyn Fn()>);
    /// Asks for a frame, after the browser has had its turn.
    pub fn wake();
    pub fn drawn();
    pub fn address() -> String;
    pub fn width() -> u32;
    pub fn height() -> u32;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = nextNews)]
    pub fn next_news() -> Option<News>;
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
    #[wasm_bindgen(js_name = secondsHidden)]
    pub fn seconds_hidden() -> f64;
    /// While it `can_go_back`, the browser's Back button is the game's.
    pub fn follow(title: &str, can_go_back: bool);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_wanted: bool);
    pub fn copy(text: &str);
    pub fn play(samples: &[f32], rate: u32, loudness: f32);

    #[wasm_bindgen(js_name = showField)]
    pub fn show_field(left: f32, top: f32, width: f32, height: f32, hint: &str, text: &str);
    #[wasm_bindgen(js_name = hideField)]
    pub fn hide_field();

    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(most_bytes: f64);
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: &[u8]);

    pub fn revision(name: &str) -> Option<u32>;
    #[wasm_bindgen(catch)]
    pub fn read(name: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn write(name: &str, text: &str) -> Result<(), JsValue>;
    pub fn holds(name: &str) -> bool;
    pub fn release(name: &str);
}

#[wasm_bindgen]
extern "C" {
    /// Something that has happened outside the canvas.
    pub type News;
    #[wasm_bindgen(method, getter)]
    pub fn kind(news: &News) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn text(news: &News) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(news: &News) -> Vec<u8>;
}
