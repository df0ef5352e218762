//! The settings, from flags or from `BONEYARD_*` variables.

use std::num::NonZero;
use std::time::Duration;

use actix_web::http::Uri;
use clap::error::{ContextKind, ContextValue};
use clap::{Args, Command, value_parser};

/// How the server runs.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct Settings {
    /// The address to listen on; 0.0.0.0 is every interface
    #[arg(long, env = "BONEYARD_HOST", default_value = "127.0.0.1", global = true)]
    pub(super) host: String,

    /// The port to listen on; 0 takes a free one. In a container use the variable, which its health check sees too
    #[arg(long, env = "BONEYARD_PORT", default_value_t = 8080, global = true)]
    pub(super) port: u16,

    /// The threads that take requests and do light work [default: one for each core]
    #[arg(long, env = "BONEYARD_WORKERS", value_name = "COUNT", value_parser = value_parser!(u16).range(1..=512))]
    workers: Option<u16>,

    /// The heavy requests that may run at once [default: one for each core]
    #[arg(long, env = "BONEYARD_HEAVY_THREADS", value_name = "COUNT", value_parser = value_parser!(u16).range(1..=512))]
    heavy_threads: Option<u16>,

    /// The heavy requests that may wait; more get 503
    #[arg(long, env = "BONEYARD_HEAVY_QUEUE", value_name = "COUNT", default_value_t = 64)]
    pub(super) heavy_queue: u16,

    /// How long a heavy request may wait to begin; after that it gets 503
    #[arg(long, env = "BONEYARD_HEAVY_WAIT", value_name = "SECONDS", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    heavy_wait: u16,

    /// The connections that may be open, shared evenly among the workers; past that, new ones wait
    #[arg(long, env = "BONEYARD_MAX_CONNECTIONS", value_name = "COUNT", default_value_t = 4096)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    max_connections: u32,

    /// The memory for requests and answers of over 32 KiB, in MiB; past it, those get 503
    #[arg(long, env = "BONEYARD_BODY_MEMORY", value_name = "MIB", default_value_t = 64)]
    #[arg(value_parser = value_parser!(u16).range(4..))]
    pub(super) body_memory: u16,

    /// The origins that browsers may call from, separated by commas; * is any
    #[arg(long, env = "BONEYARD_CORS_ORIGINS", value_name = "ORIGINS", default_value = "*")]
    #[arg(value_delimiter = ',', value_parser = origin)]
    pub(super) cors_origins: Vec<String>,
}

impl Settings {
    /// Says in one line what is wrong with the command line, or with the variable that stands for a flag.
    pub fn explain(error: &clap::Error) -> String {
        let message = error.to_string();
        let cause = message.lines().next().unwrap_or_default();
        let command = Self::augment_args(Command::new("boneyard"));
        let flag = error.get(ContextKind::InvalidArg).map(ContextValue::to_string).unwrap_or_default();
        let name = flag.split([' ', '=']).next().unwrap_or_default().trim_start_matches('-');
        match command.get_arguments().find(|known| known.get_long() == Some(name)).and_then(clap::Arg::get_env) {
            Some(variable) => format!("{cause} (from the flag, or from {})", variable.display()),
            None => format!("{cause}; try --help"),
        }
    }

    /// Never more than there may be connections, so that each worker has one.
    pub(super) fn workers(&self) -> usize {
        or_cores(self.workers).min(self.max_connections as usize)
    }

    pub(super) fn connections_per_worker(&self) -> usize {
        self.max_connections as usize / self.workers()
    }

    pub(super) fn heavy_threads(&self) -> usize {
        or_cores(self.heavy_threads)
    }

    pub(super) fn heavy_wait(&self) -> Duration {
        Duration::from_secs(self.heavy_wait.into())
    }
}

fn or_cores(count: Option<u16>) -> usize {
    count.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get).min(512), usize::from)
}

/// An origin as browsers send it: in lower case, with no path, and without its scheme's usual port.
fn origin(text: &str) -> Result<String, &'static str> {
    const EXPECTED: &str = "expected *, or an origin such as https://example.com:8443";
    let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
    if origin == "*" {
        return Ok(origin);
    }
    let uri: Uri = origin.parse().map_err(|_| EXPECTED)?;
    let (scheme, host) = uri.scheme_str().zip(uri.host()).filter(|_| !origin.contains('*')).ok_or(EXPECTED)?;
    let bare = format!("{scheme}://{host}");
    let port = match origin.strip_prefix(&bare).ok_or(EXPECTED)? {
        "" => return Ok(bare),
        rest => rest.strip_prefix(':').and_then(|port| port.parse::<u16>().ok()).ok_or(EXPECTED)?,
    };
    Ok(if matches!((scheme, port), ("http", 80) | ("https", 443)) { bare } else { format!("{bare}:{port}") })
}
