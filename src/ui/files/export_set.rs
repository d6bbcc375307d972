//! Exporting every level of a set at once, to numbered files.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::export::own_file_refusal;
use crate::format::{Layout, Target};
use crate::store;
use crate::ui::{App, dialogs};

/// `count` names like `path`, which sort in their order: `level.js` gives `level-01.js` to `level-12.js`.
pub fn numbered(path: &Path, count: usize) -> Vec<PathBuf> {
    let (stem, width) = (path.file_stem().unwrap_or_default().to_string_lossy(), count.to_string().len());
    let ending = path.extension().unwrap_or_default();
    (1..=count)
        .map(|number| path.with_file_name(format!("{stem}-{number:0width$}")).with_added_extension(ending))
        .collect()
}

impl App {
    pub(in crate::ui) fn export_set(&mut self, path: &Path, target: Target, layout: Layout) {
        let paths = numbered(path, self.set.slots.len());
        let files: Vec<_> = self.levels().filter_map(|session| session.file.as_ref()).collect();
        if let Some(own) = paths.iter().find(|path| files.iter().any(|file| file.is_at(path))) {
            return self.tell("Nothing was exported", own_file_refusal(own));
        }
        let taken: Vec<_> = paths.iter().filter_map(|path| store::in_the_way(path)).collect();
        let write = move |app: &mut Self| app.write_set(paths, target, layout);
        if taken.is_empty() {
            return write(self);
        }
        let names: Vec<_> = taken.iter().map(|path| path.to_string_lossy()).collect();
        self.ask_to_replace(format!("The export would replace:\n{}", dialogs::bullets(&names)), write);
    }

    fn write_set(&mut self, paths: Vec<PathBuf>, target: Target, layout: Layout) {
        let levels: Vec<_> = self.levels().map(|session| session.document.level().clone()).collect();
        let count = levels.len();
        let write = move || {
            let export = |(done, (path, level)): (usize, (&PathBuf, _))| {
                let notes = store::export(path, level, &target, layout, true)
                    .with_context(|| format!("{done} of {count} levels were written, and then"))?;
                Ok(format!("{}{}", path.display(), dialogs::bullets(&notes)))
            };
            paths.iter().zip(&levels).enumerate().map(export).collect::<anyhow::Result<Vec<_>>>()
        };
        self.jobs.spawn(write, move |app, written| match written {
            Ok(lines) => app.tell(&format!("Exported {count} levels"), lines.join("\n")),
            Err(error) => app.tell("The export stopped", format!("{error:#}")),
        });
    }
}
