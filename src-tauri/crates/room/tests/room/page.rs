//! What is served over HTTP.

use std::collections::BTreeSet;

use crate::support::{PICTURE, Party};

const MOST_BYTES: usize = 150 * 1024;

/// The paths that a file names in an attribute, an import or a `url()`.
fn references(path: &str, source: &str) -> Vec<String> {
    let starts = ["href=\"", "src=\"", "from \"", "import \"", "url(\""];
    let found = starts.iter().flat_map(|start| source.split(start).skip(1));
    let targets = found.filter_map(|rest| rest.split(['"', '#']).next());
    let resolve = |target: &str| {
        let mut parts: Vec<_> = path.split('/').collect();
        parts.pop();
        for part in target.split('/') {
            match part {
                "" => parts = vec![""],
                "." => {}
                ".." => drop(parts.pop()),
                name => parts.push(name),
            }
        }
        parts.join("/")
    };
    let is_file = |target: &&str| target.contains('.') && !target.contains(':');
    targets.filter(is_file).map(resolve).collect()
}

#[tokio::test]
async fn the_page_and_all_that_it_names_are_served_and_fit_in_150_kb() {
    let party = Party::open().await;
    let (mut pending, mut seen, mut bytes) = (vec!["/".to_owned()], BTreeSet::new(), 0);
    while let Some(path) = pending.pop() {
        if !seen.insert(path.clone()) {
            continue;
        }
        let page = party.get(&path).await;
        assert_eq!(page.status, 200, "{path}");
        assert!(!page.headers.contains("octet-stream"), "{path}");
        bytes += page.body.len();
        pending.extend(references(&path, &String::from_utf8_lossy(&page.body)));
    }
    assert!(seen.iter().any(|path| path.ends_with(".js")));
    assert!(bytes <= MOST_BYTES, "{bytes} bytes in {seen:?}");
}

#[tokio::test]
async fn the_page_may_load_nothing_from_elsewhere() {
    let headers = Party::open().await.get("/").await.headers;
    assert!(headers.contains("content-type: text/html; charset=utf-8"));
    assert!(headers.contains("content-security-policy: default-src 'self';"));
    assert!(headers.contains("x-content-type-options: nosniff"));
}

#[tokio::test]
async fn nothing_else_of_the_app_is_served() {
    let party = Party::open().await;
    for path in [
        "/index.html",
        "/presenter.html",
        "/app/backend.js",
        "/phone/",
        "/phone/../app/backend.js",
        "/phone/%2e%2e/presenter.html",
        "/pictures/..%2Fsettings.json",
    ] {
        assert_eq!(party.get(path).await.status, 404, "{path}");
    }
    let post = format!("POST / HTTP/1.1\r\nHost: {}", party.address);
    assert_eq!(party.request(&post).await.status, 405);
}

#[tokio::test]
async fn a_picture_is_served_only_while_the_desk_shows_it() {
    let party = Party::open().await;
    party.quiz.state().picture_on_show = Some("a.png");
    for _ in 0..2 {
        let picture = party.get("/pictures/a.png").await;
        assert_eq!(picture.body, PICTURE);
        assert!(picture.headers.contains("content-type: image/png"));
    }
    party.quiz.state().picture_on_show = Some("b.png");
    assert_eq!(party.get("/pictures/a.png").await.status, 404);
}
