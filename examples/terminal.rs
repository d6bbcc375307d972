//! Plays any level in a terminal, through the library alone: a whole second frontend.
//!
//! ```sh
//! cargo run --release --no-default-features --example terminal -- levels/citadel.txt
//! ```

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::style::{Color, Print, Stylize};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use mazewright::format::BUNDLED;
use mazewright::level::{Colour, Direction, Level, Pos, Tile};
use mazewright::picture::{self, PLAYER};
use mazewright::sim::{Game, Micros, Mood, Outcome};
use mazewright::store;

const FRAME: Duration = Duration::from_millis(16);
const WHITE: Colour = Colour::hex(0xf6f8ff);

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::from(2), |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Box<dyn Error>> {
    let level = match std::env::args_os().nth(1) {
        Some(path) => store::open(path.as_ref(), 0, None)?.0,
        None => BUNDLED[0].level(),
    };
    if !io::stdout().is_terminal() {
        return Err("this needs a terminal; `mazewright run` plays without one".into());
    }
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    let played = play(&level);
    execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen)?;
    terminal::disable_raw_mode()?;
    Ok(played?)
}

/// The whole of a frontend's work: pass on the keys, move the game on by the time that has gone by, and draw it.
fn play(level: &Level) -> io::Result<()> {
    let (mut seed, mut running, mut clock) = (0, false, Instant::now());
    let mut game = Game::new(level, seed);
    loop {
        draw(&game)?;
        // A game that waits for a key needs no frames.
        let key = if !running || event::poll(FRAME)? { event::read()?.as_key_press_event() } else { None };
        let elapsed = std::mem::replace(&mut clock, Instant::now()).elapsed();
        if running {
            let deaths = game.deaths();
            game.advance(game.now() + Micros::from_seconds(elapsed.as_secs_f64()), &mut ());
            running = game.deaths() == deaths && game.outcome().is_none();
        }
        let Some(key) = key else { continue };
        match key.code {
            KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
            KeyCode::Char('p') => running ^= true,
            KeyCode::Char('r') => {
                (seed, running) = (seed + 1, false);
                game.restart(seed);
            }
            code => {
                if let Some(direction) = direction(code) {
                    game.steer(direction, &mut ());
                    running = true;
                }
            }
        }
    }
}

fn direction(key: KeyCode) -> Option<Direction> {
    Some(match key {
        KeyCode::Up | KeyCode::Char('w') => Direction::Up,
        KeyCode::Left | KeyCode::Char('a') => Direction::Left,
        KeyCode::Down | KeyCode::Char('s') => Direction::Down,
        KeyCode::Right | KeyCode::Char('d') => Direction::Right,
        _ => return None,
    })
}

fn draw(game: &Game) -> io::Result<()> {
    let ((columns, rows), mut frame) = (terminal::size()?, Vec::new());
    let rgb = |Colour([r, g, b])| Color::Rgb { r, g, b };
    let status: String = status(game).chars().take(columns.into()).collect();
    queue!(frame, cursor::MoveTo(0, 0), Print(status), Clear(ClearType::UntilNewLine))?;
    for row in in_view(game, i32::from(columns / 2), i32::from(rows) - 1) {
        queue!(frame, cursor::MoveToNextLine(1))?;
        for pos in row {
            let (text, colour) = look(game, pos);
            queue!(frame, Print(text.with(rgb(colour)).on(rgb(picture::BACKGROUND))))?;
        }
        queue!(frame, Clear(ClearType::UntilNewLine))?;
    }
    // In one piece, so that it does not flicker.
    let mut out = io::stdout();
    out.write_all(&frame)?;
    execute!(out, Clear(ClearType::FromCursorDown))
}

fn status(game: &Game) -> String {
    let state = match game.outcome() {
        Some(Outcome::Cleared) => "Cleared! R plays again",
        Some(_) => "Game over. R plays again",
        None => "Arrows steer, P pauses, R restarts",
    };
    format!("Score {}   Lives {}   {state}, Q quits", game.score(), game.lives())
}

/// The tiles that fit in `width` by `height`, row by row. In a larger maze they follow the player.
fn in_view(game: &Game, width: i32, height: i32) -> impl Iterator<Item = impl Iterator<Item = Pos>> {
    let (size, player) = (game.board().size(), game.player().tile(game.now()));
    let span = |middle: i32, room: i32, all: i32| {
        let first = (middle - room / 2).clamp(0, (all - room).max(0));
        first..all.min(first + room)
    };
    let columns = span(player.x, width, size.width);
    span(player.y, height, size.height).map(move |y| columns.clone().map(move |x| Pos::new(x, y)))
}

/// A tile as two characters, which make it about square.
fn look(game: &Game, pos: Pos) -> (&'static str, Colour) {
    let (level, now) = (game.board().level(), game.now());
    if let Some(index) = game.ghosts().iter().position(|ghost| ghost.mover.tile(now) == pos) {
        return match game.ghosts()[index].mood {
            Mood::Dangerous => ("/\\", level.tuning.ghosts[index].colour),
            Mood::Frightened => ("~~", Colour::hex(0x7c8cff)),
            _ => ("oo", WHITE),
        };
    }
    match level.grid[pos] {
        _ if game.player().tile(now) == pos => {
            (if game.player().heading == Direction::Left { ">)" } else { "(<" }, PLAYER)
        }
        _ if game.snake().is_some_and(|snake| snake.covers(pos)) => ("[]", PLAYER),
        _ if game.bonus() == Some(pos) => ("%%", Colour::hex(0xff4f64)),
        Tile::Pellet if game.pellets().contains(pos) => ("· ", WHITE),
        Tile::Power if game.pellets().contains(pos) => ("()", WHITE),
        Tile::Wall => ("██", picture::flat_colour(&level.grid, None, pos)),
        Tile::Door => ("--", WHITE),
        _ => ("  ", WHITE),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(game: &Game, width: i32, height: i32) -> Vec<String> {
        in_view(game, width, height).map(|row| row.map(|pos| look(game, pos).0).collect()).collect()
    }

    #[test]
    fn the_view_follows_the_player_and_eaten_pellets_are_gone() {
        let level = mazewright::format::parse("#########\n#P.....o#\n#########").expect("a maze");
        let mut game = Game::new(&level, 0);
        assert_eq!(screen(&game, 40, 20)[1], "██(<· · · · · ()██");
        game.steer(Direction::Right, &mut ());
        game.advance(Micros::from_seconds(4.1 / level.tuning.player.speed.0), &mut ());
        assert_eq!(screen(&game, 5, 1), ["    (<· ()"]);
        assert!(status(&game).starts_with("Score 40 "));
    }
}
