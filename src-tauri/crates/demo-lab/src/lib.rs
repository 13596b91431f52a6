//! An embedded lab with a small simulated identity manager.
