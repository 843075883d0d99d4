//! Voltorb Flip (찌리리공 뒤집기).

fn main() -> std::process::ExitCode {
    voltorb_bridge::voltorb::run()
}
