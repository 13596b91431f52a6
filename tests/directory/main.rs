//! The LDAP steps, against OpenLDAP.

#![cfg(test)]
