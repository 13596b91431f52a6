//! The steps, and the clients through which they reach a lab.
