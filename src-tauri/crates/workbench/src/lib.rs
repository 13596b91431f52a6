//! Every use case, for the command line and the window alike.
