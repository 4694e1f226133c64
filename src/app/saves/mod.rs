//! What is kept from one sitting to the next. `docs/settings.md` describes the files.

mod kept;
mod progress;
mod settings;

pub use kept::Kept;
pub use progress::{Marks, Progress, Record};
pub use settings::Settings;
