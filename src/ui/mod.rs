//! The window. Panels read the state and return requests; [`App`] runs them, by subject.

mod app;
mod appearance;
mod canvas;
mod command;
mod dialogs;
mod difficulty;
mod editing;
mod files;
mod findings;
mod jobs;
mod keys;
mod paint;
mod panels;
mod play;
mod prefs;
mod retarget;
mod selection;
mod set;
mod switches;
mod theme;
mod turns;
mod view;
mod widgets;

use std::path::PathBuf;
use std::sync::mpsc::channel;

use anyhow::anyhow;

pub use app::{App, Setup};

use crate::format::Target;
use crate::{picture, store};

/// Opens the editor on `files`, which may be folders, at this maze (from 0) of the first, read as `target` if one is given.
pub fn run(files: Vec<PathBuf>, maze: usize, target: Option<Target>) -> anyhow::Result<()> {
    const ICON_SIDE: u32 = 64;
    let setup = Setup { files, maze, target, home: store::Home::system(), system_dialogs: true };
    // The files are read while the window is made, so that its first frame has the maze. But no thread starts before
    // the event loop: Xlib then reads its compose table, a character at a time, and would take a lock for each.
    let (sender, head_start) = channel();
    let begin = move |viewport| {
        _ = sender.send((setup.head_start(), setup));
        viewport
    };
    let icon = egui::IconData { rgba: picture::app_icon(ICON_SIDE), width: ICON_SIDE, height: ICON_SIDE };
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("mazewright")
        .with_icon(icon)
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([640.0, 360.0]);
    // Nothing here has a gradient to dither.
    let options = eframe::NativeOptions {
        viewport,
        window_builder: Some(Box::new(begin)),
        dithering: false,
        ..Default::default()
    };
    let start = Box::new(move |context: &eframe::CreationContext| {
        let (head_start, setup) = head_start.try_recv()?;
        Ok(Box::new(App::start(context, head_start, setup)) as _)
    });
    eframe::run_native("Mazewright", options, start).map_err(|error| {
        let cause = error.to_string();
        // winit names a line of its own source before it says what is wrong.
        let cause =
            cause.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(&*cause, |(_, what)| what);
        anyhow!("cannot open a window: {cause}\nThe commands need no display; `mazewright --help` lists them.")
    })
}
