//! What is kept from one sitting to the next. `docs/settings.md` describes the files.

mod progress;
mod saved;
mod settings;

pub use progress::{LevelRecord, Marks, Progress};
pub use saved::Saved;
pub use settings::Settings;
