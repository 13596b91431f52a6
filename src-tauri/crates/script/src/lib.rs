//! Sandboxed JavaScript for expressions and programs, in a worker process.
//!
//! boa stops plain loops and recursion, but some input aborts or hangs its process, which would skip
//! a scenario's cleanup. So [`Worker`] runs it in a copy of the program, whose `main` starts thus:
//!
//! ```ignore
//! #[global_allocator]
//! static ALLOCATOR: idmtest_script::Allocator = idmtest_script::allocator();
//!
//! fn main() {
//!     idmtest_script::serve_if_worker(&ALLOCATOR);
//! }
//! ```

mod date;
mod errors;
mod evaluate;
mod export;
mod helpers;
mod in_process;
mod limits;
mod long_integers;
mod outline;
mod process;
mod program;
mod protocol;
mod roots;
mod scope;
mod serve;
mod worker;

pub use idmtest_allocator::{Allocator, allocator};
pub use in_process::InProcess;
pub use serve::serve_if_worker;
pub use worker::Worker;
