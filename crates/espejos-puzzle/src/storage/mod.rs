//! The puzzle's files: the saved games, the records, and the folder that holds them.

mod files;
mod game_file;
pub mod records_file;
pub mod state_folder;
mod store;

pub use game_file::GameFile;
pub use store::Store;
