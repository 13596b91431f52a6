//! A profile's settings: layers, placeholders and secrets.
