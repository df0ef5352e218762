//! The files inside the binary: the playground, Swagger UI and the OpenAPI document.

use std::collections::btree_map::{BTreeMap, Entry};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex};

use actix_web::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, ETag, EntityTag, IfNoneMatch, LOCATION};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, web::Bytes};
use utoipa_swagger_ui::Config;

use crate::api;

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
    send(request, ("playground", name), || Some(File::new(media_type, text.as_bytes())))
}

pub fn swagger_ui(request: &HttpRequest) -> Option<HttpResponse> {
    // Every file has a plain name.
    let name = request.match_info().get("file").filter(|name| !name.contains(['/', '\\']))?;
    send(request, ("swagger-ui", name), || {
        // Without "none", the page would send the document's address to an outside validator.
        let config = Config::new(["../openapi.json"]).validator_url("none").use_base_layout();
        let found = utoipa_swagger_ui::serve(name, Arc::new(config)).ok()??;
        Some(File::new(&found.content_type, Bytes::from_owner(found.bytes)))
    })
}

pub fn spec(request: &HttpRequest) -> Option<HttpResponse> {
    send(request, ("", "openapi.json"), || Some(File::new("application/json", api::spec_json())))
}

/// The page names its files relative to the final slash.
pub async fn to_swagger_ui() -> HttpResponse {
    HttpResponse::PermanentRedirect().insert_header((LOCATION, "swagger-ui/")).finish()
}

#[derive(Clone)]
struct File {
    media_type: String,
    bytes: Bytes,
    tag: EntityTag,
}

impl File {
    fn new(media_type: &str, bytes: impl Into<Bytes>) -> Self {
        let bytes = bytes.into();
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&bytes);
        Self { media_type: media_type.to_owned(), bytes, tag: EntityTag::new_strong(format!("{hash:016x}")) }
    }
}

/// Sends the file of this folder and name, unless the client has it. Each is loaded and hashed once.
fn send(
    request: &HttpRequest,
    (folder, name): (&'static str, &str),
    load: impl FnOnce() -> Option<File>,
) -> Option<HttpResponse> {
    static LOADED: Mutex<BTreeMap<(&str, String), File>> = Mutex::new(BTreeMap::new());
    let File { media_type, bytes, tag } = match LOADED.lock().ok()?.entry((folder, name.to_owned())) {
        Entry::Occupied(loaded) => loaded.get().clone(),
        Entry::Vacant(place) => place.insert(load()?).clone(),
    };
    let is_known = match request.get_header() {
        Some(IfNoneMatch::Items(known)) => known.iter().any(|known| known.weak_eq(&tag)),
        other => other == Some(IfNoneMatch::Any),
    };
    let mut response = if is_known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response.insert_header((CONTENT_SECURITY_POLICY, POLICY)).insert_header((CACHE_CONTROL, "no-cache"));
    response.insert_header(ETag(tag));
    Some(if is_known { response.finish() } else { response.content_type(media_type).body(bytes) })
}
