//! The referee as a WebAssembly module. `script/bindings.d.ts` has its types for the script.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
#[derive(Default)]
pub struct AppReferee(wasit::app::AppReferee);

#[wasm_bindgen]
impl AppReferee {
    #[wasm_bindgen(constructor)]
    pub fn new() -> AppReferee {
        AppReferee::default()
    }

    pub fn ask(&mut self, request: &str) -> Result<String, String> {
        self.0.ask(request)
    }
}

#[wasm_bindgen(js_name = chatInZip)]
pub fn chat_in_zip(zip: &[u8]) -> Option<Vec<u8>> {
    wasit::app::chat_in_zip(zip)
}
