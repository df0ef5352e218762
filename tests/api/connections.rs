//! When a connection stays open, and when it closes.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::thread::sleep;
use std::time::Duration;

use crate::harness::{Answer, PROBE, Server, head, post};

const BUNDLE: &str = "GET /swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: a\r\n\r\n";
const BODY: &str = r#"{"game": {}}"#;

#[track_caller]
fn assert_closed(mut stream: &TcpStream) {
    stream.set_read_timeout(Some(Duration::from_secs(5))).unwrap();
    let outcome = stream.read(&mut [0]).map_err(|error| error.kind());
    assert!(matches!(outcome, Ok(0) | Err(ErrorKind::ConnectionReset)), "{outcome:?}");
}

/// Reads at about 200 KB a second.
struct SlowReader(TcpStream);

impl Read for SlowReader {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(20_000);
        let length = self.0.read(&mut buffer[..most])?;
        sleep(Duration::from_micros(5 * length as u64));
        Ok(length)
    }
}

#[test]
fn an_offer_to_upgrade_is_answered_with_an_announced_close() {
    let request = head("Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nContent-Length: 12") + BODY;
    let server = Server::start();
    for split in [0, request.find("rade").unwrap()] {
        let mut stream = server.connect(&request[..split]);
        sleep(Duration::from_millis(100));
        stream.write_all(&request.as_bytes()[split..]).unwrap();
        let answer = Answer::read(&stream);
        assert_eq!((answer.status, answer.header("connection")), (200, "close"));
        assert_closed(&stream);
    }
}

#[test]
fn pipelined_requests_are_all_answered_in_order() {
    let server = Server::start();
    let chunked = head("Transfer-Encoding: chunked") + "e\r\n\n\n" + BODY + "\r\n0\r\n\r\n";
    let styles = "GET /swagger-ui/swagger-ui.css HTTP/1.1\r\nHost: a\r\n\r\n";
    let stream = server.connect(&[PROBE, &post("{"), styles, &chunked].concat().repeat(10));
    for _ in 0..10 {
        assert_eq!([(); 4].map(|()| Answer::read(&stream).status), [200, 400, 200, 200]);
    }
}

#[test]
fn pipelined_posts_of_a_few_kilobytes_keep_their_connection() {
    let server = Server::start();
    let mut stream = server.connect("");
    for _ in 0..20 {
        stream.write_all(post(&format!("{BODY:3000}")).repeat(10).as_bytes()).unwrap();
        for _ in 0..10 {
            let answer = Answer::read(&stream);
            assert_eq!((answer.status, answer.header("connection")), (200, ""));
        }
    }
}

#[test]
fn a_slow_reader_gets_a_large_answer_whole_and_then_the_next() {
    let server = Server::start();
    let bundle = server.get("/swagger-ui/swagger-ui-bundle.js").text;
    let mut reader = SlowReader(server.connect(&[BUNDLE, PROBE].concat()));
    assert!(Answer::read(&mut reader).text == bundle);
    assert_eq!(Answer::read(&mut reader).status, 200);
}

#[test]
fn a_body_that_stalls_gets_408_and_is_closed() {
    let server = Server::start();
    for stream in ["Content-Length: 100", "Transfer-Encoding: chunked"].map(|it| server.connect(&(head(it) + "1"))) {
        let answer = Answer::read(&stream);
        answer.problem(408, "request_timeout");
        assert_eq!(answer.header("connection"), "close");
        assert_closed(&stream);
    }
}

#[test]
fn a_refused_upload_gets_its_answer_and_frees_its_connection() {
    let server = Server::with(&["--max-connections", "1"]);
    let chunk = format!("100000\r\n{}\r\n", " ".repeat(1 << 20));
    let chunked = head("Transfer-Encoding: chunked");
    let mut held_open = Vec::new();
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
        held_open.push(stream);
    }
    assert_eq!(Answer::read(&server.connect(PROBE)).status, 200);
}

#[test]
fn a_whole_chunked_upload_keeps_its_connection() {
    let server = Server::start();
    let mut stream = server.connect("");
    for _ in 0..2 {
        write!(stream, "{}c\r\n{BODY}\r\n0\r\n\r\n", head("Transfer-Encoding: chunked")).unwrap();
        let answer = Answer::read(&stream);
        assert_eq!((answer.status, answer.header("connection")), (200, ""));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_client_that_never_reads_its_answers_loses_its_place() {
    let server = Server::with(&["--max-connections", "1"]);
    let deaf = server.connect(&BUNDLE.repeat(10));
    deaf.peek(&mut [0]).unwrap();
    assert_eq!(Answer::read(&server.connect(PROBE)).status, 200);
}

#[test]
fn a_head_that_does_not_end_within_128_kib_gets_431() {
    let unfinished = "GET /healthz HTTP/1.1\r\nCookie: ";
    let server = Server::start();
    assert_eq!(
        Answer::read(&server.connect(&(unfinished.to_owned() + &"a".repeat((128 << 10) - unfinished.len())))).status,
        431
    );
    assert_eq!(Answer::read(&server.connect(&format!("{unfinished:a<32000}\r\nHost: a\r\n\r\n"))).status, 200);
}

#[test]
fn past_the_cap_a_newcomer_waits_and_no_open_connection_is_closed_for_it() {
    let server = Server::with(&["--workers", "2", "--max-connections", "2"]);
    let [mut idle, mut begun] = [(); 2].map(|()| server.connect(PROBE));
    assert_eq!([&idle, &begun].map(|stream| Answer::read(stream).status), [200, 200]);
    let (first_half, second_half) = PROBE.as_bytes().split_at(10);
    begun.write_all(first_half).unwrap();

    let newcomer = server.connect(PROBE);
    newcomer.set_read_timeout(Some(Duration::from_millis(600))).unwrap();
    assert!(matches!(newcomer.peek(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut));

    begun.write_all(second_half).unwrap();
    idle.write_all(PROBE.as_bytes()).unwrap();
    assert_eq!([&idle, &begun].map(|stream| Answer::read(stream).status), [200, 200]);
    drop(idle);
    newcomer.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    assert_eq!(Answer::read(&newcomer).status, 200);
}
