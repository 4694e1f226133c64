//! What this thread's draw calls come to.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::{Gl, raw};

/// The time that each program has taken, by its name.
pub type Costs = BTreeMap<String, Duration>;

thread_local! {
    static DRAWS: Cell<usize> = const { Cell::new(0) };
    static COSTS: RefCell<Option<Costs>> = const { RefCell::new(None) };
}

/// How many draw calls this thread has made.
pub fn draws() -> usize {
    DRAWS.get()
}

/// Runs `frames`, and times each draw call in it alone. Waiting for each makes many small draws
/// look dearer than they are.
pub fn profile(frames: impl FnOnce()) -> Costs {
    COSTS.set(Some(Costs::new()));
    frames();
    COSTS.take().unwrap_or_default()
}

/// Counts `draw`, one call of the program `name`.
pub(super) fn count(gl: &mut Gl, name: &str, draw: impl FnOnce(&mut Gl)) {
    DRAWS.set(DRAWS.get() + 1);
    COSTS.with_borrow_mut(|costs| {
        let Some(costs) = costs else {
            return draw(gl);
        };
        raw::finish(gl);
        let start = Instant::now();
        draw(gl);
        raw::finish(gl);
        *costs.entry(name.to_owned()).or_default() += start.elapsed();
    });
}
