//! The lab, as independent LDAP, HTTP and SQL clients see it.
#![cfg(test)]

mod directory;
mod driver_tool;
mod lifecycle;
mod provisioning;
mod rest;
mod soap;
mod support;
mod workspace;
