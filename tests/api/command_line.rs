//! Flags, variables and commands.

use std::process::Command;

use crate::harness::{Server, boneyard};

#[track_caller]
fn assert_fails_in_one_line(command: &mut Command, words: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && said.lines().count() == 1 && said.contains(words), "{said}");
}

#[test]
fn help_and_version_are_printed() {
    let printed = |flag| {
        let output = boneyard().arg(flag).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(printed("--version").trim(), concat!("boneyard ", env!("CARGO_PKG_VERSION")));
    let (help, manual) = (printed("--help"), crate::harness::project_file("docs/reference/operating.md"));
    let settings: Vec<_> = help.split([' ', '=']).filter(|word| word.starts_with("BONEYARD_")).collect();
    assert_eq!(settings.len(), 9);
    assert!(settings.iter().all(|name| manual.contains(name)));
}

#[test]
fn a_bad_setting_gives_one_clear_line() {
    assert_fails_in_one_line(boneyard().args(["--port", "eighty"]), "'eighty' for '--port");
    assert_fails_in_one_line(boneyard().env("BONEYARD_WORKERS", "0"), "BONEYARD_WORKERS");
    assert_fails_in_one_line(boneyard().args(["--cors-origins", "example.com"]), "https://example.com");
    assert_fails_in_one_line(boneyard().arg("--prot"), "--prot");
}

#[test]
fn a_port_in_use_gives_one_clear_line() {
    let server = Server::start();
    let port = server.address.rsplit(':').next().unwrap();
    assert_fails_in_one_line(boneyard().args(["--port", port]), &format!("cannot listen on {}", server.address));
}

#[test]
fn variables_stand_for_flags_and_flags_win() {
    let server =
        Server::from(boneyard().env("BONEYARD_PORT", "0").env("BONEYARD_WORKERS", "0").args(["--workers", "1"]));
    assert!(server.address.starts_with("127.0.0.1:") && !server.address.ends_with(":8080"));
    assert_eq!(server.get("/healthz").json()["status"], "ok");
}

#[test]
fn the_health_command_tells_whether_a_server_is_there() {
    let server = Server::start();
    let mut probe = boneyard();
    probe.arg("health").env("BONEYARD_PORT", server.address.rsplit(':').next().unwrap());
    assert!(probe.status().unwrap().success());
    // A listener of our own that never answers, so that the probe cannot reach a stranger.
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    assert_fails_in_one_line(
        probe.env("BONEYARD_PORT", silent.local_addr().unwrap().port().to_string()),
        "is not healthy",
    );
}
