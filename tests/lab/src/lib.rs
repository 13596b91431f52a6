//! Real servers and scratch workspaces for the tests.
