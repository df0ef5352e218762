//! Request ids, the access log and the metrics.

use serde_json::json;

use crate::harness::{Answer, Server, boneyard, project_file, tile};

#[test]
fn a_request_id_is_kept_only_if_it_is_short_and_plain() {
    let server = Server::start();
    let answered =
        |id: &str| server.send("GET", "/healthz", &[("X-Request-Id", id)], b"").header("x-request-id").to_owned();
    assert_eq!(answered("room-7:move_12.a"), "room-7:move_12.a");
    for id in ["", "a b", "a\" status=200", &"a".repeat(65)] {
        assert_eq!(answered(id).len(), 16);
    }
    assert_ne!(answered(""), answered(""));
}

#[test]
fn each_request_gets_one_log_line_that_a_client_cannot_forge() {
    let server = Server::start();
    server.send("POST", "/v1/train", &[("X-Request-Id", "mine")], b"\n[INFO] forged");
    Answer::read(&server.connect("GET /%0A\"\\\u{2028}?secret HTTP/1.1\r\nHost: a\r\n\r\n"));
    Answer::read(&server.connect("GET /%0A\"x?secret HTTP/1.1\r\nHost: a\r\n\r\n"));
    let log = server.into_log();
    let lines: Vec<_> = log.lines().filter(|line| line.contains("boneyard::access")).collect();
    assert!(lines[0].contains(r#"id=mine method=POST path="/v1/train" status=400 ms="#), "{log}");
    assert!(lines.last().unwrap().contains(r#"path="/%0A\"x" status=404"#), "{log}");
    assert!(log.lines().all(|line| line.starts_with("[20")), "{log}");
    assert!(!["forged", "secret", "\u{2028}"].iter().any(|sent| log.contains(sent)), "{log}");
}

/// It waits for the connection to close, since actix logs after its answer and before the close.
fn send_invalid_http(server: &Server) {
    let stream = server.connect("what is this?\r\n\r\n");
    assert_eq!((Answer::read(&stream).status, stream.peek(&mut [0]).unwrap()), (400, 0));
}

#[test]
fn invalid_http_leaves_no_log_line() {
    let server = Server::from(boneyard().args(["--port", "0"]).env("RUST_LOG", "warn,boneyard::server=info"));
    send_invalid_http(&server);
    assert_eq!(server.into_log().lines().count(), 1);
}

#[test]
fn the_access_log_can_be_turned_off() {
    let server = Server::from(boneyard().args(["--port", "0"]).env("RUST_LOG", "boneyard::access=off"));
    assert_eq!(server.get("/healthz").status, 200);
    assert_eq!(server.into_log().lines().count(), 1);
}

#[test]
fn a_setting_of_the_log_that_names_no_level_leaves_the_rest_of_it_on() {
    for (setting, logs_invalid_http) in [("", false), (" ", false), ("actix_http=error", true)] {
        let server = Server::from(boneyard().args(["--port", "0"]).env("RUST_LOG", setting));
        send_invalid_http(&server);
        assert_eq!(server.get("/healthz").status, 200);
        let log = server.into_log();
        assert_eq!((log.contains("/healthz"), log.contains("actix_http")), (true, logs_invalid_http), "{log}");
    }
}

#[test]
fn requests_are_counted_by_route_and_status_and_clients_add_no_labels() {
    let server = Server::start();
    server.ask("layout", json!({"game": {}}));
    server.post("layout", "{");
    for path in ["/one", "/two", "/swagger-ui/three"] {
        server.get(path);
    }
    let count =
        |route, status| server.metric(&format!(r#"boneyard_http_requests_total{{route="{route}",status="{status}"}}"#));
    assert_eq!(
        [count("/v1/layout", 200), count("/v1/layout", 400), count("other", 404), count("/swagger-ui/", 404)],
        [1.0, 1.0, 2.0, 1.0]
    );
    assert_eq!(server.metric(r#"boneyard_http_request_duration_seconds_count{route="other",status="404"}"#), 2.0);
}

#[test]
fn making_room_is_counted() {
    let server = Server::start();
    let up = |left, right, y| json!({"left": left, "right": right, "pose": {"x": 200, "y": y, "rotation": if left == right { 0 } else { 270 }}});
    let plays = [up(6, 6, 150), up(6, 3, 103), up(3, 5, 41)];
    let count = |name| server.metric(&format!("boneyard_{name}_total"));
    let counts = || ["zooms", "rearrangements", "shrinks", "unproven_trains"].map(count);
    for (when_full, expected) in [("shrink", [1.0, 0.0, 0.0, 0.0]), ("rearrange", [1.0, 1.0, 0.0, 0.0])] {
        let board = json!({"width": 400, "height": 300, "tileWidth": 30, "gap": 2, "whenFull": when_full});
        server.ask("place", json!({"game": {"board": board, "plays": plays}, "tile": tile(5, 5)}));
        assert_eq!(counts(), expected);
    }
    let board = json!({"width": 70, "height": 70, "tileWidth": 30, "turning": "at_edge"});
    server.ask("layout", json!({"game": {"board": board, "plays": [tile(6, 6), tile(6, 3)]}}));
    assert_eq!((counts(), count("heavy_requests")), ([1.0, 1.0, 1.0, 0.0], 2.0));
}

#[test]
fn every_metric_is_in_the_manual() {
    let (server, manual) = (Server::start(), project_file("docs/reference/operating.md"));
    server.get("/healthz");
    let report = server.get("/metrics").text;
    let names: Vec<_> = report.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next()).collect();
    assert_eq!(names.len(), 10);
    assert!(names.iter().all(|name| manual.contains(name)), "{names:?}");
}
