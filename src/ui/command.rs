//! The table of commands. Menus, buttons and keys all read it.

use std::path::PathBuf;

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::edit::{Ink, Tool};
use crate::format::Dialect;
use crate::level::{Direction, Pos, Tuning};
use crate::sim::Micros;

/// Something that the user can ask for by name, by subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    File(FileCommand),
    Edit(EditCommand),
    Tool(Tool),
    Paint(PaintCommand),
    Level(LevelCommand),
    View(ViewCommand),
    Play(PlayCommand),
    Help(HelpCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileCommand {
    New,
    Open,
    OpenFolder,
    Gallery,
    OtherMaze,
    Reread,
    Save,
    SaveAs,
    SaveAll,
    Export,
    ExportPng,
    SaveReplay,
    ExportGif,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditCommand {
    Undo,
    Redo,
    Cut,
    Copy,
    CopyAs,
    Paste,
    Delete,
    SelectAll,
    Deselect,
    FlipAcross,
    FlipOver,
    Rotate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaintCommand {
    MirrorAcross,
    MirrorOver,
    Keyboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelCommand {
    House,
    Tunnel,
    FourGhosts,
    AddGhost,
    Pellets,
    Regenerate,
    CopyLeft,
    CopyRight,
    CopyTop,
    CopyBottom,
    Resize,
    InsertRows,
    InsertColumns,
    DeleteRows,
    DeleteColumns,
    Duplicate,
    Previous,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpCommand {
    Search,
    Keys,
    Welcome,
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
    Difficulty,
    Figures,
    Marks,
    Light,
    Larger,
    Smaller,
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
    Through,
    Watch,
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
    /// Files or folders.
    Open(Vec<PathBuf>),
    SwitchLevel(usize),
    Difficulty(super::difficulty::Wish),
    Retarget(&'static Dialect),
    Paste(String),
    /// The fix with this index, of the problem with this one.
    Fix(usize, usize),
    /// Shows on the maze what a fix would do, for one frame.
    PreviewFix(usize, usize),
    Pen(Pen),
}

/// What a key does while painting by keyboard.
#[derive(Clone, Copy, Debug)]
pub enum Pen {
    Move(Direction),
    /// Moves with the button held.
    Draw(Direction),
    Click,
    Erase,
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
const SHIFT: Modifiers = Modifiers::SHIFT;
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
        OpenFolder "Open a folder…" CTRL_SHIFT + O;
        Gallery "Level gallery…" CTRL + L;
        '-' OtherMaze "Other mazes in this file…";
        Reread "Read in another dialect…";
        '-' Save "Save" CTRL + S;
        SaveAs "Save As…" CTRL_SHIFT + S;
        SaveAll "Save all levels";
        '-' Export "Export…" CTRL + E;
        ExportPng "Export maze as PNG…";
        '-' SaveReplay "Save replay…";
        ExportGif "Export game as GIF…";
        '-' Quit "Quit" CTRL + Q;
    }
    Edit(EditCommand) {
        Undo "Undo" CTRL + Z;
        Redo "Redo" CTRL + Y | CTRL_SHIFT + Z;
        '-' Cut "Cut" CTRL + X;
        Copy "Copy" CTRL + C;
        CopyAs "Copy as…";
        Paste "Paste" CTRL + V;
        Delete "Delete" BARE + Delete | BARE + Backspace;
        '-' SelectAll "Select all" CTRL + A;
        Deselect "Select nothing" CTRL + D;
        '-' FlipAcross "Flip left-right" BARE + X;
        FlipOver "Flip top-bottom" BARE + Y;
        Rotate "Rotate" BARE + Z;
    }
    Tool(Tool) {
        Brush "Brush" BARE + B;
        Eraser "Eraser" BARE + E;
        Line "Line" BARE + L;
        Rectangle "Rectangle" BARE + U;
        Block "Filled rectangle" SHIFT + U;
        Fill "Fill" BARE + F;
        Pick "Pick" BARE + I;
        Select "Select" BARE + M;
    }
    Paint(PaintCommand) {
        '-' MirrorAcross "Mirror left-right" SHIFT + X;
        MirrorOver "Mirror top-bottom" SHIFT + Y;
        '-' Keyboard "Paint by keyboard" BARE + K;
    }
    Level(LevelCommand) {
        House "Add a house";
        Tunnel "Add a tunnel";
        FourGhosts "Four ghosts";
        AddGhost "Add a ghost" CTRL + G;
        Pellets "Add pellets";
        Regenerate "Generate anew" CTRL_SHIFT + G;
        '-' CopyLeft "Copy the left half over";
        CopyRight "Copy the right half over";
        CopyTop "Copy the top half over";
        CopyBottom "Copy the bottom half over";
        '-' Resize "Resize…" CTRL + R;
        InsertRows "Insert rows";
        InsertColumns "Insert columns";
        DeleteRows "Delete rows";
        DeleteColumns "Delete columns";
        '-' Duplicate "Duplicate the level";
        Previous "Previous level" BARE + PageUp;
        Next "Next level" BARE + PageDown;
    }
    View(ViewCommand) {
        ZoomIn "Zoom in" CTRL + Plus | CTRL + Equals;
        ZoomOut "Zoom out" CTRL + Minus;
        Fit "Fit" CTRL + Num0;
        '-' PlayPane "Play pane";
        TuningPanel "Speeds and rules";
        Problems "Problems";
        Difficulty "Difficulty" CTRL + B;
        Figures "Figures";
        Text "Text" CTRL + T;
        '-' Marks "Problems on the maze";
        Hitboxes "Hitboxes" BARE + H;
        Targets "Ghosts' targets and paths" BARE + T;
        LastGame "Last game's trail";
        '-' Light "Light theme";
        Larger "Larger interface";
        Smaller "Smaller interface";
    }
    Play(PlayCommand) {
        Pause "Play or pause" BARE + P;
        Restart "Restart" BARE + R;
        '-' StepBack "Step back" BARE + Comma;
        Step "Step" BARE + Period;
        Slower "Slower" BARE + OpenBracket;
        Faster "Faster" BARE + CloseBracket;
        '-' Invincible "Invincible" BARE + G;
        UsualStart "Back to the level's own start";
        '-' Watch "Watch the bot" BARE + V;
        Through "Play the set through";
    }
    Help(HelpCommand) {
        Search "Search commands…" CTRL_SHIFT + P;
        Keys "Keys and mouse" BARE + F1;
        Welcome "How to begin";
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
            Self::Tool(_) | Self::Paint(_) => "Tools",
            Self::Level(_) => "Level",
            Self::Help(_) => "Help",
            Self::View(_) => "View",
            Self::Play(_) => "Play",
        }
    }

    /// What its name does not say.
    fn help(self) -> Option<&'static str> {
        Some(match self {
            Self::File(FileCommand::Gallery) => "The levels that come with Mazewright",
            Self::Level(LevelCommand::Duplicate) => "Adds a copy after it, which is how a set of levels grows",
            Self::Tool(Tool::Select) => "Drag to select; drag the selection to move it",
            Self::Tool(Tool::Pick) => "Alt+click picks with any tool",
            Self::Paint(PaintCommand::Keyboard) => "The arrows move a cursor, and Enter clicks",
            Self::Play(PlayCommand::Watch) => "The bot of the Difficulty tab plays. Steer to take over",
            Self::Level(LevelCommand::House) => "In the middle, or on the selection",
            Self::Level(LevelCommand::Tunnel) => "Both ends, near the middle or on the selection's row",
            Self::Level(LevelCommand::FourGhosts) => "Adds ghosts until there are four, in the house if there is one",
            Self::Level(LevelCommand::Pellets) => "In every corridor that the player can reach",
            Self::Level(LevelCommand::Regenerate) => "The selection, keeping its entrances, or else the whole maze",
            Self::Level(
                LevelCommand::InsertRows
                | LevelCommand::InsertColumns
                | LevelCommand::DeleteRows
                | LevelCommand::DeleteColumns,
            ) => "At the selection, or at the tile last clicked",
            _ => return None,
        })
    }

    /// Its name, its key and any help.
    pub fn tooltip(self, ctx: &egui::Context) -> String {
        let entry = self.entry();
        let keys = entry.keys.first().map(|keys| format!(" ({})", ctx.format_shortcut(keys))).unwrap_or_default();
        format!("{}{keys}{}", entry.label, self.help().map(|help| format!("\n{help}")).unwrap_or_default())
    }
}
