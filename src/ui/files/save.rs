//! Saving, and the questions that it may have to ask first.

use std::path::{Path, PathBuf};

use crate::format::{self, Layout, Target};
use crate::store::{self, Consent, LevelFile, SaveError};
use crate::ui::App;
use crate::ui::dialogs::{self, Ask};

impl App {
    pub(super) fn save_as(&mut self) {
        let own = self.session.file.as_ref().map(|file| store::extension(file.path()));
        let extension = own.unwrap_or_else(|| Layout::Lines.extension(&self.session.target).into());
        self.pick_to_save("Save As", &extension, |app, path| app.save_to(Some(path), Consent::default()));
    }

    /// Saves each level of the set that has changes or no file, and goes back to `place`. It asks where only for the
    /// first that has no file; the others go beside the `latest` such, numbered on, as long as those names are free.
    pub(super) fn save_all(&mut self, place: usize, latest: Option<PathBuf>) {
        self.session.compare_with_saved();
        let Some(next) = self.levels().position(|session| session.is_edited() || session.file.is_none()) else {
            self.switch_level(place);
            return self.notify(format!("All {} levels are saved", self.set.slots.len()));
        };
        self.switch_level(next);
        let is_new = self.session.file.is_none();
        let beside = latest.as_ref().filter(|_| is_new).map(|latest| {
            let stem = latest.file_stem().unwrap_or_default().to_string_lossy();
            let stem = if self.session.is_bundled { self.session.stem() } else { self.next_name(&stem) };
            latest.with_file_name(stem).with_added_extension(latest.extension().unwrap_or_default())
        });
        self.files.after_save = Some(Box::new(move |app| {
            let saved = app.session.file.as_ref().filter(|_| is_new).map(|file| file.path().to_owned());
            app.save_all(place, saved.or(latest))
        }));
        self.save_to(beside.filter(|path| store::in_the_way(path).is_none()), Consent::default());
    }

    /// Saves to `path`, or to the level's own file.
    pub(super) fn save_to(&mut self, path: Option<PathBuf>, consent: Consent) {
        let file = self.session.file.clone();
        let path = path.filter(|path| file.as_ref().is_none_or(|file| !file.is_at(path)));
        let Some(destination) = path.clone().or(file.as_ref().map(|file| file.path().to_owned())) else {
            return self.save_as();
        };
        if self.files.saving {
            // The save under way changes what this one must start from, so this one waits its turn.
            let session = self.session.version().session;
            self.files.saves_waiting.retain(|&(other, ..)| other != session);
            return self.files.saves_waiting.push_back((session, path, consent));
        }
        self.files.saving = true;
        let (level, target, session) =
            (self.level().clone(), self.session.target.clone(), self.session.version().session);
        let in_place = path.is_none();

        let write = move || {
            let saved = match &file {
                Some(file) if in_place => file.save(&level, &target, consent),
                like => store::save_as(&destination, &level, &target, like.as_ref(), consent),
            };
            saved.map(|file| (format::constants(&level, &target), level, target, file))
        };
        self.jobs.spawn(write, move |app, saved| {
            app.files.saving = false;
            let is_still_open = app.session.version().session == session;
            match saved {
                Ok((constants, level, target, file)) if is_still_open => {
                    app.notify(saved_notice(&file, &constants));
                    app.prefs.remember(file.path());
                    app.session.mark_saved(level, target, file);
                    app.watch();
                    // If the export fails, nothing must be left waiting for some later save.
                    let waiting = std::mem::take(&mut app.files.saves_waiting);
                    app.repeat_export(|app| {
                        app.files.saves_waiting.extend(waiting);
                        app.follow_save();
                    });
                }
                Ok((_, level, target, file)) => {
                    let mut others = app.set.slots.iter_mut().filter_map(|slot| slot.session.as_mut());
                    if let Some(left) = others.find(|other| other.version().session == session) {
                        left.mark_saved(level, target, file);
                        left.compare_with_saved();
                    }
                    app.follow_save();
                }
                Err(error) => {
                    app.files.saves_waiting.clear();
                    if app.go_to(session) {
                        app.show(app.question(error, path, consent))
                    } else {
                        app.tell("The level that was open before was not saved", error)
                    }
                }
            }
        });
    }

    /// Goes on with whatever waited for a save: other saves, and then what they were for.
    fn follow_save(&mut self) {
        while let Some((session, path, consent)) = self.files.saves_waiting.pop_front() {
            if self.go_to(session) {
                return self.save_to(path, consent);
            }
        }
        self.files.after_save.take().into_iter().for_each(|then| then(self));
    }

    /// Why the level was not saved, and the ways out.
    fn question(&self, error: SaveError, path: Option<PathBuf>, consent: Consent) -> Ask {
        let save_with = |consent| {
            let path = path.clone();
            move |app: &mut Self| app.save_to(path, consent)
        };
        let target = &self.session.target;
        match error {
            SaveError::ChangedOutside => {
                Ask::new("The file has changed outside", "Saving now would overwrite those changes.")
                    .answer("Save As…", Self::save_as)
                    .answer("Overwrite", save_with(Consent { overwrite: true, ..consent }))
            }
            SaveError::Rearranged => {
                let text = format!(
                    "Nothing was written: {error}, so saving might replace the wrong maze. Save yours under another name."
                );
                Ask::new("The file has changed outside", text).answer("Save As…", Self::save_as)
            }
            SaveError::NotUtf8 => {
                let text = "The file is in another encoding, and would be saved as UTF-8. Any bytes that could not be read would be replaced.";
                Ask::new("Save as UTF-8?", text).answer("Save as UTF-8", save_with(Consent { utf8: true, ..consent }))
            }
            SaveError::Objections(objections) => {
                let text = format!(
                    "A game that reads the {target} dialect would reject or misread this maze:\n{}",
                    dialogs::bullets(&objections)
                );
                let same = target.clone();
                Ask::new("The game may not read this maze", text)
                    .answer("Fix it…", move |app| {
                        app.files.call_off();
                        app.retarget(same);
                    })
                    .answer("Save anyway", save_with(Consent { objections: true, ..consent }))
            }
            SaveError::Refused(refusal) => {
                let text = format!("Nothing was written: {refusal}. The text dialect holds everything.");
                Ask::new("The level cannot be saved like this", text).answer("Save As text…", |app| {
                    app.pick_to_save("Save As", "txt", |app, path| {
                        app.session.set_target(Target::default());
                        app.save_to(Some(path), Consent::default());
                    });
                })
            }
            SaveError::Failed(error) => {
                Ask::new("The level was not saved", format!("{error}\n\nYour changes are still here."))
                    .answer("Save As…", Self::save_as)
            }
        }
    }
}

fn saved_notice(file: &LevelFile, constants: &[String]) -> String {
    let tuning = file.tuning_path().and_then(Path::file_name).map(|name| format!(" and {}", name.display()));
    let for_the_code = (!constants.is_empty()).then(|| format!(". The game's code needs: {}", constants.join("; ")));
    format!("Saved {}{}{}", file.path().display(), tuning.unwrap_or_default(), for_the_code.unwrap_or_default())
}
