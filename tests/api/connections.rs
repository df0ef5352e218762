//! When a connection stays open, and when it closes.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::harness::{Answer, Server, head};

const PROBE: &str = "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n";
const BODY: &str = r#"{"game": {}}"#;

#[track_caller]
fn assert_closed(mut stream: &TcpStream) {
    stream.set_read_timeout(Some(Duration::from_secs(5))).unwrap();
    let outcome = stream.read(&mut [0]).map_err(|error| error.kind());
    assert!(matches!(outcome, Ok(0) | Err(ErrorKind::ConnectionReset)), "{outcome:?}");
}

#[test]
fn an_offer_to_upgrade_is_ignored_and_the_connection_kept() {
    let request = head("Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nContent-Length: 12") + BODY;
    let server = Server::start();
    let mut stream = server.connect("");
    for _ in 0..3 {
        stream.write_all(request.as_bytes()).unwrap();
        let answer = Answer::read(&stream);
        assert_eq!((answer.status, answer.header("connection")), (200, ""));
    }
}

#[test]
fn an_offer_to_upgrade_that_comes_in_pieces_never_closes_unannounced() {
    let request = head("Connection: Upgrade\r\nUpgrade: h2c\r\nContent-Length: 12") + BODY;
    let (first, rest) = request.split_at(request.find("rade").unwrap());
    let server = Server::start();
    let mut stream = server.connect(first);
    std::thread::sleep(Duration::from_millis(100));
    stream.write_all(rest.as_bytes()).unwrap();
    if Answer::read(&stream).header("connection") != "close" {
        stream.write_all(PROBE.as_bytes()).unwrap();
        assert_eq!(Answer::read(&stream).status, 200);
    }
}

#[test]
fn pipelined_requests_are_all_answered_in_order() {
    let server = Server::start();
    let chunked = head("Transfer-Encoding: chunked") + "e\r\n\n\n" + BODY + "\r\n0\r\n\r\n";
    let bundle = "GET /swagger-ui/swagger-ui.css HTTP/1.1\r\nHost: a\r\n\r\n";
    let stream = server.connect(&[PROBE, &head("Content-Length: 1"), "{", bundle, &chunked].concat().repeat(10));
    for _ in 0..10 {
        assert_eq!([(); 4].map(|()| Answer::read(&stream).status), [200, 400, 200, 200]);
    }
}

#[test]
fn a_body_that_stalls_gets_408_within_ten_seconds_and_is_closed() {
    let server = Server::start();
    for stream in ["Content-Length: 100", "Transfer-Encoding: chunked"].map(|it| server.connect(&(head(it) + "1"))) {
        stream.set_read_timeout(Some(Duration::from_secs(10))).unwrap();
        let answer = Answer::read(&stream);
        answer.problem(408, "request_timeout");
        assert_eq!(answer.header("connection"), "close");
        assert_closed(&stream);
    }
}

#[test]
fn a_refused_upload_is_not_read_to_its_end() {
    let server = Server::start();
    let chunk = format!("100000\r\n{}\r\n", " ".repeat(1 << 20));
    let chunked = head("Transfer-Encoding: chunked");
    for (head, status) in [
        (chunked.clone(), 413),
        (chunked.replace("layout", "nowhere"), 404),
        (chunked.replace("POST /v1/layout", "GET /healthz"), 200),
        (head("Content-Length: 999999999"), 413),
    ] {
        let mut stream = server.connect(&head);
        // A client that reads only after sending a few megabytes still gets its answer.
        (0..3).for_each(|_| stream.write_all(chunk.as_bytes()).unwrap());
        let answer = Answer::read(&stream);
        assert_eq!((answer.status, answer.header("connection")), (status, "close"));
        assert!((0..50).any(|_| stream.write_all(chunk.as_bytes()).is_err()), "{head}");
    }
}

#[test]
fn a_client_that_never_reads_its_answers_loses_its_place() {
    let server = Server::with(&["--max-connections", "1"]);
    let deaf = server.connect(&"GET /swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: a\r\n\r\n".repeat(20));
    deaf.peek(&mut [0]).unwrap();
    assert_eq!(Answer::read(&server.connect(PROBE)).status, 200);
}

#[test]
fn a_head_of_over_40_kib_gets_431() {
    let server = Server::start();
    let with_cookie = |bytes| server.connect(&PROBE.replace("Host", &format!("Cookie: {}\r\nHost", "a".repeat(bytes))));
    assert_eq!([32_000, 41_000].map(|bytes| Answer::read(&with_cookie(bytes)).status), [200, 431]);
}

#[test]
fn past_the_cap_the_longest_idle_connection_makes_room() {
    let server = Server::with(&["--workers", "1", "--max-connections", "2"]);
    let [oldest, mut newer, _newest] = [(); 3].map(|()| {
        let stream = server.connect(PROBE);
        assert_eq!(Answer::read(&stream).status, 200);
        stream
    });
    assert_closed(&oldest);
    newer.write_all(PROBE.as_bytes()).unwrap();
    assert_eq!(Answer::read(&newer).status, 200);
}

#[test]
fn past_the_cap_a_busy_connection_closes_after_its_answer_and_says_so() {
    let server = Server::with(&["--max-connections", "1"]);
    let mut busy = server.connect(&head("Content-Length: 12\r\nExpect: 100-continue"));
    assert_eq!(Answer::read(&busy).status, 100);
    let waiting = server.connect(PROBE);
    waiting.set_read_timeout(Some(Duration::from_millis(500))).unwrap();
    assert!(matches!(waiting.peek(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut));
    busy.write_all(BODY.as_bytes()).unwrap();
    let answer = Answer::read(&busy);
    assert_eq!((answer.status, answer.header("connection")), (200, "close"));
    waiting.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    assert_eq!(Answer::read(&waiting).status, 200);
}
