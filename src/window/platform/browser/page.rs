//! What `assets/web/page.js` does for the game.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// Gives the page its ways to ask for a frame, and to have the clock saved without one.
    pub fn start(wake: &Closure<dyn Fn()>, save_clock: &Closure<dyn Fn()>);
    /// Asks for a frame, after the browser has had its turn.
    pub fn wake();
    pub fn address() -> String;
    pub fn width() -> u32;
    pub fn height() -> u32;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = nextNews)]
    pub fn next_news() -> Option<News>;
    /// The page is hidden, or one of its own messages covers the game.
    #[wasm_bindgen(js_name = isOutOfSight)]
    pub fn is_out_of_sight() -> bool;
    #[wasm_bindgen(js_name = secondsOutOfSight)]
    pub fn seconds_out_of_sight() -> f64;

    /// Called on every frame. The browser's history keeps an entry for each level of `depth`.
    pub fn follow(title: &str, depth: usize, link: &str);
    /// `round` is what to come back to after a reload, or empty.
    #[wasm_bindgen(js_name = notePlace)]
    pub fn note_place(round: &str, is_between_rounds: bool);
    #[wasm_bindgen(js_name = recoverGraphics)]
    pub fn recover_graphics();
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_wanted: bool);
    pub fn play(samples: &[f32], rate: u32, loudness: f32);
    pub fn buzz();
    #[wasm_bindgen(js_name = claimPinches)]
    pub fn claim_pinches(is_wanted: bool);

    /// Makes the page's own elements match the screen's description, which comes as JSON.
    pub fn mirror(description: &str);
    #[wasm_bindgen(js_name = wantsReducedMotion)]
    pub fn wants_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = wantsHighContrast)]
    pub fn wants_high_contrast() -> bool;

    #[wasm_bindgen(js_name = showField)]
    pub fn show_field(left: f32, top: f32, width: f32, height: f32, hint: &str, text: &str);
    #[wasm_bindgen(js_name = hideField)]
    pub fn hide_field();

    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    #[wasm_bindgen(js_name = passOn)]
    pub fn pass_on(text: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(most_bytes: f64);
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, bytes: &[u8]);

    /// Those that this tab has taken over most recently.
    pub fn documents() -> Documents;
    #[wasm_bindgen(js_name = retrySaving)]
    pub fn retry_saving();
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    /// This is Safari, which erases the site unless it is installed.
    #[wasm_bindgen(js_name = needsInstalling)]
    pub fn needs_installing() -> bool;
    /// This is the app that Safari has installed, which shares nothing with Safari.
    #[wasm_bindgen(js_name = isInstalledApart)]
    pub fn is_installed_apart() -> bool;
    #[wasm_bindgen(js_name = explainInstalling)]
    pub fn explain_installing();
    #[wasm_bindgen(js_name = pasteScores)]
    pub fn paste_scores();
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

    /// The class of that name in `assets/web/documents.js`.
    pub type Documents;
    #[wasm_bindgen(method)]
    pub fn names(documents: &Documents) -> Vec<String>;
    #[wasm_bindgen(method)]
    pub fn read(documents: &Documents, name: &str) -> String;
    #[wasm_bindgen(method)]
    pub fn replace(documents: &Documents, name: &str, text: &str);
    #[wasm_bindgen(method)]
    pub fn append(documents: &Documents, name: &str, text: &str);
}
