//! The database steps, against PostgreSQL and SQLite.

#![cfg(test)]
