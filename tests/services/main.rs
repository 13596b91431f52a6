//! The REST, HTTP and SOAP steps.

#![cfg(test)]
