//! The command line: serve, print the OpenAPI document, or probe a running server.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use boneyard::server::{self, Settings};
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};
use log::LevelFilter;

/// A stateless HTTP JSON service for domino games. With no command, it serves.
#[derive(Parser)]
#[command(version, after_help = "RUST_LOG sets what is logged; RUST_LOG=warn turns the access log off.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Print the OpenAPI document
    Openapi,
    /// Exit 0 if the server at --host and --port is healthy
    Health,
}

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => error.exit(),
        Err(error) => {
            eprintln!("{}", Settings::explain(&error));
            return ExitCode::from(2);
        }
    };
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { command, settings }: Arguments) -> Result<(), Box<dyn Error>> {
    match command {
        Some(Command::Openapi) => io::stdout().write_all(boneyard::openapi::spec_json().as_bytes())?,
        Some(Command::Health) => server::probe(&settings)?,
        None => {
            start_log();
            // One line, whatever the message holds. The request gets a 500, and the server lives on.
            std::panic::set_hook(Box::new(|panic| log::error!("{}", panic.to_string().escape_debug())));
            actix_web::rt::System::new().block_on(server::serve(&settings))?;
        }
    }
    Ok(())
}

fn start_log() {
    let chosen = std::env::var("RUST_LOG").unwrap_or_default();
    let mut log = env_logger::Builder::new();
    // It reports each client's invalid HTTP as an error of the server.
    log.filter_module("actix_http", LevelFilter::Off);
    // A setting that names only modules changes only those. Left alone, env_logger would silence all others.
    if !chosen.split(',').any(|directive| directive.trim().parse::<LevelFilter>().is_ok()) {
        log.filter_level(LevelFilter::Info).filter_module("actix_server", LevelFilter::Warn);
    }
    log.parse_default_env().init();
}
