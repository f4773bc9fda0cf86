//! A question's picture, which every phone asks for at the same moment.

use std::collections::VecDeque;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use tokio::sync::Mutex;

use super::page::NOT_FOUND;
use crate::Desk;

const REMEMBERED: usize = 4;

/// The desk is asked every time, since only it knows what may be seen. Asking in turn, and sending
/// everybody the same copy, keeps 300 downloads from taking 300 times the memory.
pub(super) struct Pictures {
    desk: Arc<dyn Desk>,
    recent: Mutex<VecDeque<Bytes>>,
}

impl Pictures {
    pub fn new(desk: Arc<dyn Desk>) -> Pictures {
        let recent = Mutex::default();
        Pictures { desk, recent }
    }

    async fn read(&self, file: String) -> Option<(Bytes, &'static str)> {
        let mut recent = self.recent.lock().await;
        let desk = self.desk.clone();
        let read = tokio::task::spawn_blocking(move || desk.picture(&file));
        let (bytes, media_type) = read.await.ok()??;
        if let Some(same) = recent.iter().find(|known| **known == bytes) {
            return Some((same.clone(), media_type));
        }
        let bytes = Bytes::from(bytes);
        recent.push_front(bytes.clone());
        recent.truncate(REMEMBERED);
        Some((bytes, media_type))
    }
}

pub(super) async fn get(
    State(pictures): State<Arc<Pictures>>,
    Path(file): Path<String>,
) -> Response {
    match pictures.read(file).await {
        Some((bytes, media_type)) => ([(header::CONTENT_TYPE, media_type)], bytes).into_response(),
        None => NOT_FOUND.into_response(),
    }
}
