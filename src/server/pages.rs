//! The files inside the binary: the playground, Swagger UI and the OpenAPI document.

use std::collections::btree_map::{BTreeMap, Entry};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex};

use actix_web::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, ETag, EntityTag, IfNoneMatch, LOCATION};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, web::Bytes};
use utoipa_swagger_ui::Config;

use crate::openapi;

/// Neither page may load anything from elsewhere.
const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'";

/// The files of a folder of `src/`, by name.
macro_rules! embed {
    ($folder:literal: $($name:literal)+) => { &[$(($name, include_str!(concat!("../", $folder, "/", $name)))),+] };
}

type Folder = &'static [(&'static str, &'static str)];

const PLAYGROUND: Folder = embed!("playground":
    "icon.svg" "index.html" "main.js" "page.css"
    "shared/api.js" "shared/camera.js" "shared/copy.js" "shared/desk.js" "shared/dom.js" "shared/exchanges.js"
    "shared/form.js" "shared/memory.js" "shared/notation.js" "shared/places.js" "shared/screens.js" "shared/seed.js"
    "shared/stepper.js" "shared/table.css" "shared/table.js" "shared/tile.js" "shared/trains.js"
    "play/advice.js" "play/controls.js" "play/drag.js" "play/hand.js" "play/options.js" "play/refusal.js"
    "play/result.js" "play/review.js" "play/scene.js" "play/seats.js" "play/setup.js" "play/steps.js" "play/targets.js"
    "play/view.css" "play/view.js" "play/words.js"
    "train/typing.js" "train/view.css" "train/view.js"
    "inspect/examine.js" "inspect/fault.js" "inspect/find.js" "inspect/intake.js" "inspect/view.css" "inspect/view.js"
);

/// These take the place of Swagger UI's own files of the same names.
const SWAGGER_UI: Folder = embed!("swagger-ui": "index.html" "index.css" "swagger-initializer.js");

pub fn playground(request: &HttpRequest) -> Option<HttpResponse> {
    let name = file_name(request);
    send(request, ("playground", name), || embedded(PLAYGROUND, name))
}

pub fn swagger_ui(request: &HttpRequest) -> Option<HttpResponse> {
    // Every file has a plain name.
    let name = Some(file_name(request)).filter(|name| !name.contains(['/', '\\']))?;
    let bundled = || {
        let found = utoipa_swagger_ui::serve(name, Arc::new(Config::default())).ok()??;
        Some(File::new(&found.content_type, Bytes::from_owner(found.bytes)))
    };
    send(request, ("swagger-ui", name), || embedded(SWAGGER_UI, name).or_else(bundled))
}

fn file_name(request: &HttpRequest) -> &str {
    request.match_info().get("file").filter(|name| !name.is_empty()).unwrap_or("index.html")
}

fn embedded(folder: Folder, wanted: &str) -> Option<File> {
    let (name, text) = folder.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some(File::new(media_type, text.as_bytes()))
}

pub fn spec(request: &HttpRequest) -> Option<HttpResponse> {
    send(request, ("", "openapi.json"), || Some(File::new("application/json", openapi::spec_json())))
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
