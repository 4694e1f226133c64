//! The time, and waiting.

use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

/// The seconds since it was first asked.
pub fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// Leaves the processor idle for `seconds`, if they are more than none.
pub fn sleep(seconds: f64) {
    thread::sleep(Duration::from_secs_f64(seconds.max(0.0)));
}
