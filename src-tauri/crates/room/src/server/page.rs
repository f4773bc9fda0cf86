//! The phone's page, embedded. Its URLs mirror `ui/`, so it imports the stage's parts as they are.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

static PHONE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../ui/phone");

macro_rules! from_ui {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_bytes!(concat!("../../../../../ui", $path)))),*]
    };
}

/// All that a phone gets from outside `ui/phone/`.
const SHARED: &[(&str, &[u8])] = from_ui![
    "/app/dom.js",
    "/app/format.js",
    "/fonts/montserrat-latin.woff2",
    "/fonts/noto-sans-math.woff2",
    "/parts/lifelines.js",
    "/parts/markup.js",
    "/parts/verdicts.js",
    "/styles/markup.css",
    "/styles/tokens.css",
];

pub(super) const NOT_FOUND: (StatusCode, &str) = (
    StatusCode::NOT_FOUND,
    "Aquí no hay nada. Usa la dirección de la pantalla.",
);

pub(super) async fn get(uri: Uri) -> Response {
    let path = match uri.path() {
        "/" => "/phone/index.html",
        other => other,
    };
    match file(path) {
        Some(bytes) => ([(header::CONTENT_TYPE, media_type(path))], bytes).into_response(),
        None => NOT_FOUND.into_response(),
    }
}

fn file(path: &str) -> Option<&'static [u8]> {
    match path.strip_prefix("/phone/") {
        Some(own) => Some(PHONE.get_file(own)?.contents()),
        None => Some(SHARED.iter().find(|(shared, _)| *shared == path)?.1),
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}
