//! The window.

pub mod paint;

/// Opens the editor on `files`, each with its maze (from 0) and target.
pub fn run(_files: Vec<std::path::PathBuf>, _maze: usize, _target: Option<crate::format::Target>) -> anyhow::Result<()> {
    anyhow::bail!("this build has no window")
}
