//! Overload, slow and broken clients, panics and signals.

use std::io::{ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::json;

use crate::harness::{Answer, Server, project_file, tile};

fn head(headers: &str) -> String {
    format!("POST /v1/layout HTTP/1.1\r\nHost: a\r\n{headers}\r\n\r\n")
}

#[test]
fn heavy_requests_are_shed_past_the_bound_while_light_ones_are_answered() {
    let server = Server::with(&["--workers", "1", "--heavy-threads", "1", "--heavy-queue", "1"]);
    let heavy = project_file("tests/data/hardest-layout.json");
    let expected = server.post("layout", &heavy).text;
    let was_shed = AtomicBool::new(false);
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                for _ in (0..50).take_while(|_| !was_shed.load(Ordering::Relaxed)) {
                    let answer = server.post("layout", &heavy);
                    if answer.status == 200 {
                        assert!(answer.text == expected);
                        continue;
                    }
                    answer.problem(503, "overloaded");
                    assert_eq!(answer.header("retry-after"), "1");
                    server.ask("place", json!({"game": {"plays": [tile(6, 6)]}, "tile": tile(6, 3)}));
                    assert_eq!(server.get("/healthz").status, 200);
                    was_shed.store(true, Ordering::Relaxed);
                }
            });
        }
    });
    assert!(server.metric("boneyard_shed_requests_total") >= 1.0);
    assert!(server.post("layout", &heavy).text == expected);
}

#[test]
fn a_body_that_stalls_gets_408_within_ten_seconds() {
    let server = Server::start();
    let stream = server.connect(&(head("Content-Length: 100") + "{"));
    stream.set_read_timeout(Some(Duration::from_secs(10))).unwrap();
    Answer::read(&stream).problem(408, "request_timeout");
}

#[test]
fn an_oversized_body_gets_413_before_it_has_all_been_sent() {
    let server = Server::start();
    Answer::read(&server.connect(&head("Content-Length: 1048577"))).problem(413, "payload_too_large");
    // One chunk that claims a gigabyte, of which only just over the limit is sent.
    let mut stream = server.connect(&(head("Transfer-Encoding: chunked") + "40000000\r\n"));
    stream.write_all(&vec![b' '; (1 << 20) + 1]).unwrap();
    Answer::read(&stream).problem(413, "payload_too_large");
    let request = r#"{"game": {}}"#;
    server.ask("layout", " ".repeat((1 << 20) - request.len()) + request);
}

#[test]
fn a_connection_past_the_cap_waits_for_another_to_close() {
    let server = Server::with(&["--workers", "1", "--max-connections", "2"]);
    let ask = || server.connect("GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n");
    let open = [ask(), ask()];
    assert!(open.iter().all(|stream| Answer::read(stream).status == 200));
    let waiting = ask();
    waiting.set_read_timeout(Some(Duration::from_millis(500))).unwrap();
    assert!(matches!(waiting.peek(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut));
    drop(open);
    waiting.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    assert_eq!(Answer::read(&waiting).status, 200);
}

#[test]
#[cfg(debug_assertions)]
fn a_panic_gives_a_500_and_a_log_line_and_the_server_lives_on() {
    let server = Server::with(&["--workers", "1", "--heavy-threads", "1", "--heavy-queue", "0"]);
    // The second heavy one gets in only if the first gave its permit back.
    for length in [1, 500_000, 500_000] {
        let answer = server.send(
            "POST",
            "/debug/panic",
            &[("X-Request-Id", "boom"), ("Origin", "http://a")],
            &vec![b' '; length],
        );
        answer.problem(500, "internal_error");
        assert_eq!(answer.header("access-control-allow-origin"), "*");
    }
    server.ask("layout", json!({"game": {}}));
    let log = server.into_log();
    assert_eq!((log.matches(r"a test asked\nfor this").count(), log.matches("id=boom").count()), (3, 3), "{log}");
}

#[test]
#[cfg(unix)]
fn a_signal_lets_requests_in_flight_finish_and_then_exits_zero() {
    use rustix::process::{Pid, Signal, kill_process};
    for signal in [Signal::TERM, Signal::INT] {
        let mut server = Server::start();
        let idle = server.connect("GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n");
        let mut in_flight = server.connect(&head("Content-Length: 12\r\nExpect: 100-continue"));
        assert_eq!((Answer::read(&idle).status, Answer::read(&in_flight).status), (200, 100));
        kill_process(Pid::from_child(&server.process), signal).unwrap();
        // The idle connection is closed once stopping has begun.
        assert_eq!(idle.peek(&mut [0]).unwrap(), 0);
        in_flight.write_all(br#"{"game": {}}"#).unwrap();
        assert_eq!(Answer::read(&in_flight).status, 200);
        drop((idle, in_flight));
        assert_eq!(server.process.wait().unwrap().code(), Some(0));
    }
}
