//! Overload, slow and broken clients, and panics.

use std::io::Write;
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use boneyard::api::{Failure, operation_at};
use boneyard_engine::inside::referee::{MatchRules, Variant};
use boneyard_engine::inside::work::Allowance;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::harness::{Answer, Server, head, post, project_file, tile};
use crate::logs;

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

/// The longest work that is known.
fn long_review() -> String {
    let mut review: Value = serde_json::from_str(&project_file("tests/data/hardest-review.json")).unwrap();
    review["effort"] = json!(400);
    post(&review.to_string()).replace("/v1/layout", "/v1/match/review")
}

#[test]
fn work_is_dropped_or_stopped_once_its_client_has_closed() {
    // One request runs, and any others wait.
    for count in [1, 5] {
        let server = Server::with(&["--workers", "1", "--heavy-threads", "1", "--heavy-wait", "600"]);
        let await_count = |name| server.await_metric(name, |found| found == f64::from(count));
        let clients: Vec<_> = (0..count).map(|_| server.connect(&long_review())).collect();
        await_count("boneyard_heavy_requests_total");
        drop(clients);
        await_count("boneyard_abandoned_requests_total");
        server.ask("layout", project_file("tests/data/hardest-layout.json"));
        assert_eq!(server.metric("boneyard_abandoned_requests_total"), f64::from(count));
        let left = r#"boneyard_http_requests_total{route="/v1/match/review",status="499"}"#;
        assert_eq!(server.metric(left), f64::from(count));
        assert_eq!(server.into_log().matches(r#"path="/v1/match/review" status=499"#).count(), count as usize);
    }
}

#[test]
fn heavy_work_that_has_waited_too_long_is_shed_although_the_queue_has_room() {
    let server = Server::with(&["--workers", "1", "--heavy-threads", "1", "--heavy-wait", "1"]);
    let clients: Vec<_> = (0..20).map(|_| server.connect(&long_review())).collect();
    // One of them runs, and is not waited for.
    server.await_metric("boneyard_shed_requests_total", |count| count >= 15.0);
    let has_answer = |client: &&TcpStream| client.set_nonblocking(true).and_then(|()| client.peek(&mut [0])).is_ok();
    let answers = clients.iter().filter(has_answer).map(Answer::read);
    let shed =
        answers.filter(|answer| answer.status == 503).inspect(|answer| assert_eq!(answer.header("retry-after"), "1"));
    assert!(shed.count() >= 10);
    assert_eq!(server.metric("boneyard_abandoned_requests_total"), 0.0);
}

#[test]
fn queued_work_is_not_done_once_its_connection_is_reset() {
    let server =
        Server::with(&["--workers", "1", "--heavy-threads", "1", "--heavy-queue", "200", "--heavy-wait", "600"]);
    let request = post(&project_file("tests/data/hardest-layout.json"));
    let clients: Vec<_> = (0..100).map(|_| server.connect(&request)).collect();
    server.await_metric("boneyard_heavy_requests_total", |count| count == 100.0);
    for client in clients {
        socket2::SockRef::from(&client).set_linger(Some(Duration::ZERO)).unwrap();
    }
    server.await_metric("boneyard_abandoned_requests_total", |count| count > 0.0);
}

#[test]
fn large_bodies_share_one_budget_and_small_ones_need_none() {
    let server = Server::with(&["--body-memory", "4"]);
    let large = " ".repeat(600_000) + r#"{"game": {}}"#;
    let hand = vec![json!({"left": 1, "right": 1, "data": "x".repeat(70)}); 256];
    let unfinished = head("Content-Length: 1048576") + &" ".repeat(1_000_000);
    let uploads: Vec<_> = (0..4).map(|_| server.connect(&unfinished)).collect();
    server.await_metric("boneyard_body_memory_bytes", |bytes| bytes == f64::from(4 << 20));
    for answer in [server.post("layout", &large), server.post("train", json!({"hand": hand}))] {
        answer.problem(503, "overloaded");
        assert_eq!(answer.header("retry-after"), "1");
    }
    server.ask("layout", json!({"game": {}}));
    drop(uploads);
    server.await_metric("boneyard_body_memory_bytes", |bytes| bytes == 0.0);
    server.ask("layout", &large);
    server.ask("train", json!({"hand": hand}));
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
fn a_long_replay_is_known_to_be_heavy_before_it_is_begun() {
    let (layout, mut allowance) = (operation_at("/v1/layout").unwrap(), Allowance::of(50_000));
    let outcome = layout.answer(&project_file("tests/data/hardest-layout.json"), &mut allowance);
    assert!(matches!(outcome, Err(Failure::Exhausted)));
    assert_eq!(allowance.spend(40_000), Ok(()));
}

#[test]
fn the_work_of_a_whole_review_is_bounded_and_grows_with_the_effort() {
    let steps = |review: &Value, effort: u32| {
        let (mut review, mut allowance) = (review.clone(), Allowance::unlimited());
        review["effort"] = json!(effort);
        operation_at("/v1/match/review").unwrap().answer(&review.to_string(), &mut allowance).unwrap();
        u64::MAX - allowance.left()
    };
    let log = logs::random_round(&mut Rng::with_seed(1), MatchRules::usual(Variant::MexicanTrain)).unwrap();
    let usual = json!({"match": {"rules": {"variant": "mexican_train"}}, "log": log, "seat": 0});
    let widest = serde_json::from_str(&project_file("tests/data/widest-review.json")).unwrap();
    let found = [10, 40, 100].map(|effort| (steps(&widest, effort), steps(&usual, effort)));
    assert!(found.is_sorted() && found.iter().all(|(widest, usual)| *widest < 15 * usual), "{found:?}");
}

#[test]
fn a_review_with_very_many_actions_judges_every_one_that_was_taken() {
    let mut review: Value = serde_json::from_str(&project_file("tests/data/widest-review.json")).unwrap();
    let server = Server::start();
    for effort in [1, 30] {
        review["effort"] = json!(effort);
        let answer = server.ask("match/review", &review);
        let decisions = answer["decisions"].as_array().unwrap();
        assert!(decisions.len() > 80);
        for decision in decisions {
            assert_eq!(decision["action"]["end"], review["log"][decision["index"].as_u64().unwrap() as usize]["end"]);
        }
    }
}
