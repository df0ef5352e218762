//! Starts the binary on a free port, and talks to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use boneyard_engine::inside::screen::Move;
use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request};

pub const ROUTES: [&str; 13] = [
    "validate",
    "place",
    "layout",
    "moves",
    "train",
    "render",
    "match/rules",
    "match/deal",
    "match/act",
    "match/hint",
    "match/view",
    "match/replay",
    "match/review",
];

/// How long a test waits for what must come. Only a hang takes so long, however busy the machine is.
const PATIENCE: Duration = Duration::from_secs(60);

pub const PROBE: &str = "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n";

/// The binary, with none of the settings of whoever runs the tests.
pub fn boneyard() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boneyard"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("BONEYARD_") || name == "RUST_LOG") {
        command.env_remove(name);
    }
    command
}

pub fn project_file(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap().replace("\r\n", "\n")
}

pub fn json_lines(path: &str) -> Vec<Value> {
    project_file(path).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Compares a committed file with what it should be. `UPDATE=1` rewrites it instead.
pub fn assert_current(path: &str, expected: &str) {
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(path), expected).unwrap();
    }
    assert!(project_file(path) == expected, "{path} is out of date; UPDATE=1 cargo test rewrites it");
}

pub fn tile(left: u8, right: u8) -> Value {
    json!({"left": left, "right": right})
}

pub fn bare_plays(plays: &[Move]) -> Vec<Value> {
    plays.iter().map(crate::deals::bare_json).collect()
}

/// The head of a request to `/v1/layout`.
pub fn head(headers: &str) -> String {
    format!("POST /v1/layout HTTP/1.1\r\nHost: a\r\n{headers}\r\n\r\n")
}

/// A whole request to `/v1/layout`.
pub fn post(body: &str) -> String {
    head(&format!("Content-Length: {}", body.len())) + body
}

pub struct Server {
    pub process: Child,
    pub address: String,
    agent: ureq::Agent,
    log: Option<JoinHandle<String>>,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::from(boneyard().args(["--port", "0"]).args(flags))
    }

    pub fn from(command: &mut Command) -> Self {
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let (mut stderr, mut log) = (BufReader::new(process.stderr.take().unwrap()), String::new());
        stderr.read_line(&mut log).unwrap();
        let address =
            log.split("Swagger UI: http://").nth(1).and_then(|rest| rest.split('/').next()).expect(&log).to_owned();
        let log = std::thread::spawn(move || {
            stderr.read_to_string(&mut log).unwrap();
            log
        });
        let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let agent = config.timeout_global(Some(PATIENCE)).build().into();
        Self { process, address, agent, log: Some(log) }
    }

    /// Ends the server, and gives all that it logged.
    pub fn into_log(mut self) -> String {
        self.process.kill().unwrap();
        self.log.take().unwrap().join().unwrap()
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Answer {
        let request = Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let response = match method {
            "POST" => self.agent.run(request.body(body).unwrap()),
            _ => self.agent.run(request.body(()).unwrap()),
        };
        let (head, mut body) = response.unwrap().into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec().unwrap()).into_owned();
        Answer { status: head.status.as_u16(), headers: head.headers, text }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, &[], b"")
    }

    pub fn post(&self, route: &str, body: impl ToString) -> Answer {
        self.send("POST", &format!("/v1/{route}"), &[("Content-Type", "application/json")], body.to_string().as_bytes())
    }

    /// The answer to a request that must succeed.
    #[track_caller]
    pub fn ask(&self, route: &str, body: impl ToString) -> Value {
        let answer = self.post(route, body);
        assert_eq!(answer.status, 200, "{}", answer.text);
        answer.json()
    }

    /// A connection on which `text` has been written, for what a well-behaved client would not send.
    pub fn connect(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    /// The value of one line of `/metrics`.
    #[track_caller]
    pub fn metric(&self, name: &str) -> f64 {
        let report = self.get("/metrics").text;
        report.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok()).expect(&report)
    }

    /// Waits for a metric that changes some time after a client has acted.
    #[track_caller]
    pub fn await_metric(&self, name: &str, is_wanted: impl Fn(f64) -> bool) {
        let began = Instant::now();
        while !is_wanted(self.metric(name)) {
            assert!(began.elapsed() < PATIENCE, "{name} is still {}", self.metric(name));
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    /// Reads one answer from a connection.
    pub fn read(stream: impl Read) -> Self {
        // Reading ahead would take bytes of the next answer.
        let mut reader = BufReader::with_capacity(1, stream);
        let head: Vec<String> =
            reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        assert!(!head.is_empty(), "the connection closed without an answer");
        let header =
            |line: &String| line.split_once(": ").map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        let headers: HeaderMap = head.iter().filter_map(header).collect();
        let length = headers.get("content-length").map_or(0, |length| length.to_str().unwrap().parse().unwrap());
        let text = std::io::read_to_string(reader.take(length)).unwrap();
        Self { status: head[0][9..12].parse().unwrap(), headers, text }
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }

    /// The problem document, which must have this status and code.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        assert_eq!((self.status, self.header("content-type")), (status, "application/problem+json"), "{}", self.text);
        let problem = self.json();
        assert_eq!((&problem["status"], &problem["code"]), (&json!(status), &json!(code)), "{problem}");
        assert!(
            ["type", "title", "detail"]
                .iter()
                .all(|member| problem[member].as_str().is_some_and(|text| !text.is_empty()))
        );
        assert_eq!(status == 422, problem["errors"].as_array().is_some_and(|errors| !errors.is_empty()));
        assert!(!self.header("x-request-id").is_empty());
        problem
    }
}
