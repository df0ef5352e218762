//! The files inside the binary: the playground, Swagger UI and the OpenAPI document.

use std::collections::btree_map::{BTreeMap, Entry};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex};

use actix_web::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, ETag, EntityTag, IfNoneMatch, LOCATION};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, web::Bytes};
use rust_embed::{Embed, EmbeddedFile};
use utoipa_swagger_ui::Config;

use crate::openapi::{self, catalogue};

/// Neither page may load anything from elsewhere.
const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'";

#[derive(Embed)]
#[folder = "src/playground"]
struct Playground;

/// These take the place of Swagger UI's own files of the same names.
#[derive(Embed)]
#[folder = "src/swagger-ui"]
struct SwaggerUi;

pub fn playground(request: &HttpRequest) -> Option<HttpResponse> {
    let name = file_name(request);
    send(request, ("playground", name), || match name {
        "play/catalogue.js" => {
            let module =
                format!("export const {{ games, options }} = {};\n", serde_json::to_string(&catalogue()).ok()?);
            Some(File::new("text/javascript; charset=utf-8", module))
        }
        _ => Playground::get(name).map(embedded),
    })
}

pub fn swagger_ui(request: &HttpRequest) -> Option<HttpResponse> {
    // Every file has a plain name.
    let name = Some(file_name(request)).filter(|name| !name.contains(['/', '\\']))?;
    let bundled = || {
        let found = utoipa_swagger_ui::serve(name, Arc::new(Config::default())).ok()??;
        Some(File::new(&found.content_type, Bytes::from_owner(found.bytes)))
    };
    send(request, ("swagger-ui", name), || SwaggerUi::get(name).map(embedded).or_else(bundled))
}

fn file_name(request: &HttpRequest) -> &str {
    request.match_info().get("file").filter(|name| !name.is_empty()).unwrap_or("index.html")
}

fn embedded(EmbeddedFile { data, metadata }: EmbeddedFile) -> File {
    File::new(&format!("{}; charset=utf-8", metadata.mimetype()), Bytes::from_owner(data))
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
