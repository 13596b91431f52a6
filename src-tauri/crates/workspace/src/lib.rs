//! The workspace folder: scenarios, profiles, approvals and stored runs.
