//! The playtest module.
