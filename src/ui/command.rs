//! The table of commands. Menus, buttons and keys all read it.

use std::path::PathBuf;

use egui::{Event, Key, KeyboardShortcut, Modifiers};

use crate::edit::Ink;
use crate::format::Dialect;
use crate::level::{Direction, Pos, Tuning};
use crate::sim::Micros;

/// Something that the user can ask for by name, by subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    File(FileCommand),
    Edit(EditCommand),
    View(ViewCommand),
    Play(PlayCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileCommand {
    New,
    Open,
    OtherMaze,
    Reread,
    Save,
    SaveAs,
    Export,
    ExportPng,
    SaveReplay,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditCommand {
    Undo,
    Redo,
    CopyAs,
    Resize,
    AddGhost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewCommand {
    ZoomIn,
    ZoomOut,
    Fit,
    PlayPane,
    TuningPanel,
    Problems,
    Text,
    Hitboxes,
    Targets,
    LastGame,
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Pause,
    Restart,
    StepBack,
    Step,
    Slower,
    Faster,
    Invincible,
    UsualStart,
}

/// What a panel or a key asks for: a command, or something that carries a value.
#[derive(Debug)]
pub enum Request {
    Run(Command),
    Ink(Ink),
    /// New tuning, as part of the gesture with this label.
    Tune(String, Box<Tuning>),
    Reveal(Pos),
    Steer(Direction),
    Seek(Micros),
    Rate(f64),
    StartFrom(Pos),
    OpenFile(PathBuf),
    OpenBundled(usize),
    Retarget(&'static Dialect),
    Copy,
    Paste(String),
}

/// A row of the table.
pub struct Entry {
    pub command: Command,
    pub label: &'static str,
    /// The first is the one shown.
    pub keys: &'static [KeyboardShortcut],
    /// A line comes above it in its menu.
    pub starts_group: bool,
}

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const BARE: Modifiers = Modifiers::NONE;

macro_rules! table {
    ($($subject:ident($kind:ident) { $($($line:literal)? $name:ident $label:literal $($modifiers:ident + $key:ident)|*;)* })*) => {
        pub const TABLE: &[Entry] = &[$($(Entry {
            command: Command::$subject($kind::$name),
            label: $label,
            keys: &[$(KeyboardShortcut::new($modifiers, Key::$key)),*],
            starts_group: !concat!($($line)?).is_empty(),
        },)*)*];
    };
}

table! {
    File(FileCommand) {
        New "New…" CTRL + N;
        Open "Open…" CTRL + O;
        '-' OtherMaze "Other mazes in this file…";
        Reread "Read in another dialect…";
        '-' Save "Save" CTRL + S;
        SaveAs "Save As…" CTRL_SHIFT + S;
        '-' Export "Export…" CTRL + E;
        ExportPng "Export maze as PNG…";
        '-' SaveReplay "Save replay…";
        '-' Quit "Quit" CTRL + Q;
    }
    Edit(EditCommand) {
        Undo "Undo" CTRL + Z;
        Redo "Redo" CTRL + Y | CTRL_SHIFT + Z;
        '-' CopyAs "Copy as…";
        '-' Resize "Resize…" CTRL + R;
        AddGhost "Add a ghost" CTRL + G;
    }
    View(ViewCommand) {
        ZoomIn "Zoom in" CTRL + Plus | CTRL + Equals;
        ZoomOut "Zoom out" CTRL + Minus;
        Fit "Fit" CTRL + Num0;
        '-' PlayPane "Play pane";
        TuningPanel "Speeds and rules";
        Problems "Problems";
        Text "Text" CTRL + T;
        '-' Hitboxes "Hitboxes" BARE + H;
        Targets "Ghosts' targets and paths" BARE + T;
        LastGame "Last game's trail";
        '-' Keys "Keys and mouse" BARE + F1;
    }
    Play(PlayCommand) {
        Pause "Play or pause" BARE + P;
        Restart "Restart" BARE + R;
        '-' StepBack "Step back" BARE + Comma;
        Step "Step" BARE + Period;
        Slower "Slower" BARE + OpenBracket;
        Faster "Faster" BARE + CloseBracket;
        '-' Invincible "Invincible" BARE + I;
        UsualStart "Back to the level's own start";
    }
}

impl Command {
    pub fn entry(self) -> &'static Entry {
        TABLE.iter().find(|entry| entry.command == self).unwrap_or(&TABLE[0])
    }

    /// The title of its menu.
    pub fn menu(self) -> &'static str {
        match self {
            Self::File(_) => "File",
            Self::Edit(_) => "Edit",
            Self::View(_) => "View",
            Self::Play(_) => "Play",
        }
    }

    /// Its name, and its key if it has one.
    pub fn tooltip(self, ctx: &egui::Context) -> String {
        let entry = self.entry();
        entry.keys.first().map_or(entry.label.into(), |keys| format!("{} ({})", entry.label, ctx.format_shortcut(keys)))
    }
}

/// Takes the keys that mean something to the app out of this frame's input, in the order in which they were pressed.
/// While the user is `typing`, only the file commands are taken.
pub fn take_keys(ctx: &egui::Context, typing: bool) -> Vec<Request> {
    let mut requests = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let allowed = |request: &Request| !typing || matches!(request, Request::Run(Command::File(_)));
            request_for(event).filter(allowed).map(|request| requests.push(request)).is_none()
        });
    });
    if requests.iter().any(|request| matches!(request, Request::Steer(_))) {
        // egui has already read the arrow as a wish to move the focus.
        ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    requests
}

fn request_for(event: &Event) -> Option<Request> {
    match *event {
        Event::Copy => Some(Request::Copy),
        Event::Paste(ref text) => Some(Request::Paste(text.clone())),
        Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
            // WASD and the digits go by position, so that they work on any keyboard layout.
            let by_position = modifiers.is_none().then(|| positional(physical_key.unwrap_or(key))).flatten();
            by_position.or_else(|| {
                // Some layouts need Shift for a sign or a digit; only with letters does it make another shortcut.
                let is_letter = key.name().len() == 1 && key.name().chars().all(char::is_alphabetic);
                let held = Modifiers { shift: modifiers.shift && is_letter, ..modifiers };
                let matches = |keys: &KeyboardShortcut| keys.logical_key == key && held.matches_exact(keys.modifiers);
                TABLE.iter().find(|entry| entry.keys.iter().any(matches)).map(|entry| Request::Run(entry.command))
            })
        }
        _ => None,
    }
}

fn positional(key: Key) -> Option<Request> {
    const DIGITS: [Key; 7] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7];
    Some(match key {
        Key::ArrowUp | Key::W => Request::Steer(Direction::Up),
        Key::ArrowLeft | Key::A => Request::Steer(Direction::Left),
        Key::ArrowDown | Key::S => Request::Steer(Direction::Down),
        Key::ArrowRight | Key::D => Request::Steer(Direction::Right),
        _ => Request::Ink(Ink::ALL[DIGITS.iter().position(|&digit| digit == key)?]),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_reaches_its_own_command() {
        for entry in TABLE {
            for keys in entry.keys {
                let (key, modifiers) = (keys.logical_key, keys.modifiers);
                let event = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
                assert!(
                    matches!(request_for(&event), Some(Request::Run(found)) if found == entry.command),
                    "{}",
                    entry.label
                );
            }
        }
    }
}
