//! Renders a stored run for people.
