//! What a signal to stop does to the requests of that moment.
#![cfg(unix)]

use std::io::Write;

use rustix::process::{Pid, Signal, kill_process};

use crate::harness::{Answer, PROBE, Server, head};

#[test]
fn a_signal_lets_requests_in_flight_finish_and_then_exits_zero() {
    for signal in [Signal::TERM, Signal::INT] {
        let mut server = Server::start();
        let idle = server.connect(PROBE);
        let mut in_flight = server.connect(&head("Content-Length: 12\r\nExpect: 100-continue"));
        assert_eq!((Answer::read(&idle).status, Answer::read(&in_flight).status), (200, 100));
        kill_process(Pid::from_child(&server.process), signal).unwrap();
        // The idle connection is closed once the notice is over.
        assert_eq!(idle.peek(&mut [0]).unwrap(), 0);
        in_flight.write_all(br#"{"game": {}}"#).unwrap();
        let answer = Answer::read(&in_flight);
        assert_eq!((answer.status, answer.header("connection")), (200, "close"));
        drop((idle, in_flight));
        assert_eq!(server.process.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn after_a_signal_every_busy_connection_is_answered_until_it_is_told_to_close() {
    let mut server = Server::start();
    let mut open: Vec<_> = (0..200).map(|_| server.connect(PROBE)).collect();
    assert!(open.iter().all(|stream| Answer::read(stream).status == 200));
    kill_process(Pid::from_child(&server.process), Signal::TERM).unwrap();
    while !open.is_empty() {
        open.iter_mut().for_each(|stream| stream.write_all(PROBE.as_bytes()).unwrap());
        open.retain(|stream| {
            let answer = Answer::read(stream);
            assert_eq!(answer.status, 200);
            answer.header("connection") != "close"
        });
    }
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}
