//! The bridge crossing (다리 건너기).

fn main() -> std::process::ExitCode {
    voltorb_bridge::bridge::run()
}
