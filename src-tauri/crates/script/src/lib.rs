//! Sandboxed JavaScript for expressions, in a worker process.
