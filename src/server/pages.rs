//! The two web pages, Swagger UI and the playground, whose files are inside the binary.

use std::sync::{Arc, LazyLock};

use actix_web::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, LOCATION};
use actix_web::{HttpRequest, HttpResponse, web::Bytes};
use utoipa_swagger_ui::Config;

/// Neither page may load anything from elsewhere.
const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'";

macro_rules! embed {
    ($($name:literal),+ $(,)?) => { [$(($name, include_str!(concat!("../playground/", $name)))),+] };
}

const PLAYGROUND: &[(&str, &str)] = &embed![
    "index.html",
    "style.css",
    "icon.svg",
    "main.js",
    "api.js",
    "board.js",
    "deck.js",
    "dom.js",
    "drag.js",
    "hand.js",
    "inspector.js",
    "settings.js",
    "table-game.js",
    "table-page.js",
    "tile.js",
    "train-page.js"
];

pub fn playground(request: &HttpRequest) -> Option<HttpResponse> {
    let wanted = request.match_info().get("file").unwrap_or("index.html");
    let (name, text) = PLAYGROUND.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some(file(media_type, Bytes::from_static(text.as_bytes())))
}

pub fn swagger_ui(request: &HttpRequest) -> Option<HttpResponse> {
    // Without "none", the page would send the document's address to an outside validator.
    static CONFIG: LazyLock<Arc<Config<'static>>> =
        LazyLock::new(|| Arc::new(Config::new(["../openapi.json"]).validator_url("none").use_base_layout()));
    // A debug build reads these files from disk, so only plain names are looked up.
    let name = request.match_info().get("file").filter(|name| !name.contains(['/', '\\']))?;
    let found = utoipa_swagger_ui::serve(name, Arc::clone(&CONFIG)).ok()??;
    let bytes = match found.bytes {
        std::borrow::Cow::Borrowed(bytes) => Bytes::from_static(bytes),
        std::borrow::Cow::Owned(bytes) => Bytes::from(bytes),
    };
    Some(file(&found.content_type, bytes))
}

/// The page names its files relative to the final slash.
pub async fn to_swagger_ui() -> HttpResponse {
    HttpResponse::PermanentRedirect().insert_header((LOCATION, "swagger-ui/")).finish()
}

fn file(media_type: &str, bytes: Bytes) -> HttpResponse {
    let mut response = HttpResponse::Ok();
    response.insert_header((CONTENT_SECURITY_POLICY, POLICY)).insert_header((CACHE_CONTROL, "no-cache"));
    response.content_type(media_type).body(bytes)
}
