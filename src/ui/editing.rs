//! The commands that choose what to paint with, or that change the level as a whole.

use super::App;
use super::command::{Command, LevelCommand, PaintCommand, Request};
use super::dialogs;
use super::jobs::is_large;
use crate::check::Fix;
use crate::edit::{self, Axis, Ink, MIN_GENERATED, MIN_REDONE, Region, Tool, stamps};
use crate::level::{Direction, Holds, Level, Pos, Size, Tile, Walker};

impl App {
    /// Ends any drag, as something else is about to change the document.
    pub(super) fn let_go(&mut self) {
        self.hand.release(&mut self.session.document);
    }

    /// Whatever follows the document then waits for the end of the stroke.
    pub(super) fn is_painting_large_maze(&self) -> bool {
        self.hand.is_down() && is_large(self.level().grid.size())
    }

    pub(super) fn choose_tool(&mut self, tool: Tool) {
        self.let_go();
        self.hand.tool = tool;
    }

    pub(super) fn run_paint_command(&mut self, command: PaintCommand) {
        self.let_go();
        match command {
            PaintCommand::MirrorAcross => self.hand.mirror.left_right ^= true,
            PaintCommand::MirrorOver => self.hand.mirror.top_bottom ^= true,
            PaintCommand::Keyboard => {
                let start = self.level().grid.size().clamp(self.hand.last_point().unwrap_or(Pos::new(1, 1)));
                self.canvas.cursor = self.canvas.cursor.xor(Some(start));
            }
        }
    }

    /// The tiles that a command about rows or columns means.
    pub(super) fn focus(&self) -> Option<Region> {
        let tile = self
            .canvas
            .cursor
            .or(self.hand.last_point())
            .and_then(|pos| Region::from(pos).within(self.level().grid.size()));
        self.hand.selection(self.level()).or(tile)
    }

    pub(super) fn run_level_command(&mut self, command: LevelCommand) {
        self.let_go();
        match command {
            LevelCommand::Resize => self.show(dialogs::Resize::new(self.level().grid.size())),
            LevelCommand::AddGhost => self.add_ghost(),
            LevelCommand::Duplicate => self.duplicate_level(),
            LevelCommand::Previous => self.switch_level(self.set.current() - 1),
            LevelCommand::Next => self.switch_level(self.set.current() + 1),
            LevelCommand::House
                if self.asks_which_game(Ink::Tile(Tile::Door), move |app| app.run_level_command(command)) => {}
            _ => {
                let (holds, seed) = (self.strictest_holds(), self.seed);
                let at = Site { selection: self.hand.selection(self.level()), focus: self.focus() };
                self.seed += u64::from(command == LevelCommand::Regenerate);
                self.change(Command::Level(command).entry().label, self.level().grid.size(), move |level| {
                    change_level(command, level, at, holds, seed)
                });
            }
        }
    }

    /// Changes the whole level as one step, or says why not. The work goes over a maze of `size`.
    pub(super) fn change(
        &mut self,
        label: &'static str,
        size: Size,
        change: impl FnOnce(&mut Level) -> Result<(), String> + Send + 'static,
    ) {
        self.let_go();
        let mut document = self.session.document.clone();
        let work = move || {
            let mut level = document.level().clone();
            change(&mut level)?;
            if level == *document.level() {
                return Err("That would change nothing".to_owned());
            }
            document.edit(label, |old| *old = level);
            Ok(document)
        };
        self.take_turn(is_large(size), work, |app, changed| match changed {
            Err(why_not) => app.notify(why_not),
            Ok(document) => app.session.document = document,
        });
    }

    /// A fix holds only for the very level that it was worked out for.
    fn fix(&self, problem: usize, fix: usize) -> Option<&Fix> {
        self.findings.problems.get(problem)?.1.get(fix).filter(|_| self.findings.is_about(self.session.version()))
    }

    /// The level that the maze pane is to show in place of the document's, if `request` asks for that.
    pub(super) fn proposal(&self, request: &Request) -> Option<Level> {
        let &Request::PreviewFix(problem, fix) = request else { return None };
        let mut level = self.level().clone();
        self.fix(problem, fix)?.change.apply(&mut level);
        Some(level)
    }

    pub(super) fn apply_fix(&mut self, problem: usize, fix: usize) {
        if let Some(Fix { label, change }) = self.fix(problem, fix).cloned() {
            self.let_go();
            self.edit_in_turn(move |_, document| document.edit(label, |level| change.apply(level)));
        }
    }

    /// Adds a ghost beside the last one, or in the upper middle.
    fn add_ghost(&mut self) {
        let (level, size) = (self.level(), self.level().grid.size());
        let near = level.tuning.ghosts.last().map_or(Pos::new(size.width / 2, size.height / 3), |ghost| ghost.start);
        match level.free_tile_near(near, Walker::Player) {
            Some(pos) => {
                self.session.document.edit("Add a ghost", |level| _ = edit::place_actor(level, Ink::Ghost, pos))
            }
            None => self.notify("There is no free tile for another ghost"),
        }
    }

    pub(super) fn choose_ink(&mut self, ink: Ink) {
        if !ink.fits(self.level(), self.session.target.holds()) {
            let target = &self.session.target;
            self.notify(format!(
                "The {target} dialect has no room for a {ink}; change the dialect at the bottom right"
            ));
        } else if !self.asks_which_game(ink, move |app| app.choose_ink(ink)) {
            self.hand.ink = ink;
            if matches!(self.hand.tool, Tool::Eraser | Tool::Pick | Tool::Select) {
                self.choose_tool(Tool::Brush);
            }
        }
    }
}

/// Where the user means a command to act.
#[derive(Clone, Copy)]
struct Site {
    selection: Option<Region>,
    focus: Option<Region>,
}

fn change_level(command: LevelCommand, level: &mut Level, at: Site, holds: Holds, seed: u64) -> Result<(), String> {
    let size = level.grid.size();
    let (selection, focus) =
        (at.selection.and_then(|region| region.within(size)), at.focus.unwrap_or(Pos::default().into()));
    let need = |done: bool, why_not: &str| if done { Ok(()) } else { Err(why_not.to_owned()) };
    let (at_limit, last_one) = ("The maze is as large as it can be", "That would leave no maze");
    match command {
        LevelCommand::House => {
            let usual = stamps::house_site(size);
            let site = selection.map_or(usual, |region| {
                if region.size().width.min(region.size().height) >= 5 { region } else { region.centred(usual.size()) }
            });
            need(stamps::house(level, site), "A house needs more room inside the maze's edge")?;
        }
        LevelCommand::Tunnel => {
            let row = selection.map(|region| region.min.y).or_else(|| stamps::tunnel_row(level));
            stamps::tunnel(level, row.ok_or("No row has room for another tunnel")?);
        }
        LevelCommand::FourGhosts => stamps::four_ghosts(level, holds),
        LevelCommand::Pellets => level.strew_pellets(),
        LevelCommand::Regenerate => match selection.filter(|&region| region != size.into()) {
            Some(region) => need(
                edit::regenerate(level, region, seed),
                &format!("Select at least {MIN_REDONE} x {MIN_REDONE} tiles"),
            )?,
            None => need(
                edit::regenerate_all(level, seed, holds),
                &format!("The generator needs {MIN_GENERATED} x {MIN_GENERATED} tiles"),
            )?,
        },
        LevelCommand::CopyLeft => edit::copy_half(level, Direction::Left),
        LevelCommand::CopyRight => edit::copy_half(level, Direction::Right),
        LevelCommand::CopyTop => edit::copy_half(level, Direction::Up),
        LevelCommand::CopyBottom => edit::copy_half(level, Direction::Down),
        LevelCommand::InsertRows => need(edit::insert_lines(level, Axis::Rows, focus), at_limit)?,
        LevelCommand::InsertColumns => need(edit::insert_lines(level, Axis::Columns, focus), at_limit)?,
        LevelCommand::DeleteRows => need(edit::delete_lines(level, Axis::Rows, focus), last_one)?,
        LevelCommand::DeleteColumns => need(edit::delete_lines(level, Axis::Columns, focus), last_one)?,
        _ => {}
    }
    Ok(())
}
