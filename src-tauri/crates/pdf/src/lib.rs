//! Typesets a stored run as a PDF.
