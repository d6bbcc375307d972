//! The picture module.
