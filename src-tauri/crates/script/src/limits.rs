//! How much one expression may use. Whatever fits 100,000 Rhino instructions and 700 frames fits here.

use std::time::Duration;

use idmtest_engine::scripts::{ScriptError, ScriptLimit};

/// boa counts these for each call separately; [`DEADLINE`] bounds their sum.
pub const LOOP_ITERATIONS: u64 = 100_000;
/// boa also counts the native calls between two frames, as in `list.map(f)` or `f.call()`.
pub const CALL_DEPTH: usize = 700 * 3 + 10;
/// Registers and arguments of all frames together.
pub const STACK_VALUES: usize = 2_000_000;
pub const STACK_BYTES: usize = 64 << 20;
pub const HEAP_BYTES: usize = 512 << 20;

/// Counted from when the scope is ready, so that neither a slow start nor a large scope uses it up.
pub const DEADLINE: Duration = Duration::from_secs(3);
/// For what a program does between two steps, which includes taking in the result of the first.
pub const PROGRAM_DEADLINE: Duration = Duration::from_secs(4);
/// For work that no expression controls: starting a worker, and copying the scope into it.
pub const PATIENCE: Duration = Duration::from_secs(60);

const VALUE_DEPTH: usize = 100;
const VALUE_NODES: usize = 1_000_000;

/// Measures one value as it is walked.
#[derive(Default)]
pub struct ValueSize {
    nodes: usize,
}

impl ValueSize {
    /// Counts a node that lies inside `depth` lists and objects.
    pub fn count(&mut self, depth: usize) -> Result<(), ScriptError> {
        self.nodes += 1;
        if depth > VALUE_DEPTH || self.nodes > VALUE_NODES {
            return Err(ScriptError::Limit(ScriptLimit::ValueSize));
        }
        Ok(())
    }
}
