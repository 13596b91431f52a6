//! Serves the page to a browser.
