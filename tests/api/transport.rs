//! Routes, methods, media types, CORS and the embedded pages.

use std::path::Path;

use crate::harness::Server;

#[test]
fn a_wrong_route_or_method_gets_a_problem_that_says_what_to_do() {
    let server = Server::start();
    let problem = server.post("trian", "{}").problem(404, "not_found");
    assert_eq!(problem["detail"], "nothing is at /v1/trian; did you mean /v1/train?");
    for path in ["/swagger-ui/none.js", "/swagger-ui/..%2FCargo.toml", "/playground/none.js"] {
        server.get(path).problem(404, "not_found");
    }
    for (method, path, allowed) in
        [("GET", "/v1/train", "POST"), ("POST", "/healthz", "GET, HEAD"), ("DELETE", "/", "GET, HEAD")]
    {
        let answer = server.send(method, path, &[], b"");
        answer.problem(405, "method_not_allowed");
        assert_eq!(answer.header("allow"), allowed);
    }
    assert_eq!(server.send("HEAD", "/healthz", &[], b"").status, 200);
}

#[test]
fn other_media_types_and_compressed_bodies_are_refused() {
    for header in [
        ("Content-Type", "application/xml"),
        ("Content-Type", "multipart/form-data; boundary=x"),
        ("Content-Encoding", "gzip"),
    ] {
        let answer = Server::start().send("POST", "/v1/train", &[header], b"{}");
        answer.problem(415, "unsupported_media_type");
        assert_eq!(answer.header("accept-encoding"), if header.1 == "gzip" { "identity" } else { "" });
    }
}

#[test]
fn any_origin_may_call_by_default_and_read_errors_too() {
    let (server, origin) = (Server::start(), ("Origin", "http://localhost:8081"));
    let preflight =
        [origin, ("Access-Control-Request-Method", "POST"), ("Access-Control-Request-Headers", "content-type")];
    assert_eq!(server.send("OPTIONS", "/v1/layout", &preflight, b"").header("access-control-allow-origin"), "*");
    for path in ["/v1/layout", "/nowhere"] {
        let answer = server.send("POST", path, &[origin], b"{");
        assert_eq!(answer.header("access-control-allow-origin"), "*");
        assert!(answer.header("access-control-expose-headers").contains("x-request-id"));
    }
}

#[test]
fn a_list_of_origins_lets_in_only_those() {
    let server =
        Server::with(&["--cors-origins", "https://a.example:443, HTTP://b.example:081/,http://[::1]:80,http://d:443"]);
    let preflight = |origin| {
        server.send("OPTIONS", "/v1/layout", &[("Origin", origin), ("Access-Control-Request-Method", "POST")], b"")
    };
    for origin in ["https://a.example", "http://b.example:81", "http://[::1]", "http://d:443"] {
        assert_eq!(preflight(origin).header("access-control-allow-origin"), origin);
    }
    let refused = preflight("https://c.example");
    refused.problem(403, "origin_not_allowed");
    assert_eq!(refused.header("access-control-allow-origin"), "");
}

#[test]
fn a_post_without_a_preflight_is_held_to_that_list_too_unless_it_is_from_the_services_own_page() {
    let server = Server::with(&["--cors-origins", "https://a.example"]);
    let post = |headers: &[(&str, &str)]| {
        server.send("POST", "/v1/layout", &[&[("Content-Type", "text/plain")], headers].concat(), br#"{"game": {}}"#)
    };
    let own = format!("http://{}", server.address);
    post(&[("Origin", "https://c.example")]).problem(403, "origin_not_allowed");
    post(&[("Origin", "null")]).problem(403, "origin_not_allowed");
    post(&[("Origin", &own), ("Sec-Fetch-Site", "cross-site")]).problem(403, "origin_not_allowed");
    let behind_proxy = [("Origin", "https://public.example"), ("Sec-Fetch-Site", "same-origin")];
    for headers in [&[][..], &[("Origin", "https://a.example")], &[("Origin", own.as_str())], &behind_proxy] {
        assert_eq!(post(headers).status, 200, "{headers:?}");
    }
}

#[test]
fn swagger_ui_is_served_and_calls_no_outside_validator() {
    let server = Server::start();
    assert_eq!(server.get("/swagger-ui").header("location"), "swagger-ui/");
    assert!(server.get("/swagger-ui/").text.contains("swagger-ui-bundle.js"));
    assert!(server.get("/swagger-ui/swagger-initializer.js").text.contains(r#"validatorUrl: "none""#));
}

#[test]
fn every_file_of_the_playground_is_served() {
    let server = Server::start();
    assert_eq!(server.get("/").header("content-type"), "text/html; charset=utf-8");
    let source = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let mut paths = vec![source.join("playground")];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let served = server.get(&format!("/{}", path.strip_prefix(source).unwrap().display())).text;
            assert!(served == std::fs::read_to_string(&path).unwrap(), "{path:?}");
        }
    }
}

#[test]
fn a_file_that_the_client_has_is_not_sent_again() {
    let server = Server::start();
    let paths = ["/", "/playground/main.js", "/swagger-ui/", "/swagger-ui/swagger-ui-bundle.js", "/openapi.json"];
    let tags = paths.map(|path| server.get(path).header("etag").to_owned());
    for (path, own) in paths.iter().zip(&tags) {
        for tag in &tags {
            let answer = server.send("GET", path, &[("If-None-Match", &format!("\"other\", W/{tag}"))], b"");
            let expected = if tag == own { (304, true) } else { (200, false) };
            assert_eq!((answer.status, answer.text.is_empty()), expected, "{path}");
            assert_eq!(answer.header("etag"), own);
        }
    }
}
