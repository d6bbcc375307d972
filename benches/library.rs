//! How long each feature takes in the library. `docs/performance.md` has the figures.

mod mazes;

use std::sync::atomic::AtomicBool;

use divan::Bencher;
use divan::counter::ItemsCount;
use mazes::{Case, Kind, cases};
use mazewright::edit::{Document, Hand, Press, Tool};
use mazewright::format::Target;
use mazewright::level::{Direction, Holds, Level, Pos, Preset, Speed, Tile};
use mazewright::playtest::{Batch, Skill, Timeline};
use mazewright::sim::{Board, Game, Micros};
use mazewright::store::{self, Consent};
use mazewright::{check, edit, picture, playtest};
use tempfile::TempDir;

const MINUTE: Micros = Micros(60_000_000);
const BETWEEN_TURNS: Micros = Micros(400_000);

fn main() {
    divan::Divan::default().sample_count(20).max_time(std::time::Duration::from_millis(500)).config_with_args().main();
}

/// `level` in a file of its own.
fn saved(level: &Level) -> (TempDir, store::LevelFile) {
    let folder = TempDir::new().expect("a folder");
    let file = store::save_as(&folder.path().join("maze.txt"), level, &Target::default(), None, Consent::default());
    (folder, file.expect("a file"))
}

#[divan::bench(args = cases())]
fn open(bencher: Bencher, case: Case) {
    let (_folder, file) = saved(&case.level());
    bencher.bench(|| store::open(file.path(), 0, None).expect("a level"));
}

/// With one tile changed each time, and all the way to the disk.
#[divan::bench(args = cases())]
fn save(bencher: Bencher, case: Case) {
    let mut level = case.level();
    let (_folder, mut file) = saved(&level);
    let (pos, mut tiles) = (Pos::new(0, 0), [Tile::Floor, Tile::Wall].into_iter().cycle());
    bencher.bench_local(|| {
        level.grid.set(pos, tiles.next().expect("an endless list"));
        file = file.save(&level, &Target::default(), Consent::default()).expect("a file");
    });
}

/// One gesture from near one corner to near the opposite one.
fn drag(tool: Tool, document: &mut Document) {
    let size = document.level().grid.size();
    let mut hand = Hand::default();
    hand.tool = tool;
    let (mut from, to) = (Pos::new(3, 1), Pos::new(size.width - 2, size.height - 2));
    if tool == Tool::Select {
        // Half of the maze is selected, and then carried.
        hand.select(Some(edit::Region::between(Pos::default(), Pos::new(size.width - 1, size.height / 2))));
        from = Pos::new(size.width - 2, size.height / 2);
    }
    hand.press(document, from, Press::default(), Holds::ALL);
    if tool != Tool::Fill {
        hand.drag_to(document, to);
    }
    hand.release(document);
}

macro_rules! tools {
    ($($name:ident $tool:ident)*) => {$(
        #[divan::bench(args = cases())]
        fn $name(bencher: Bencher, case: Case) {
            let level = case.level();
            bencher.with_inputs(|| Document::new(level.clone())).bench_refs(|document| drag(Tool::$tool, document));
        }
    )*};
}

tools!(tool_brush Brush tool_eraser Eraser tool_line Line tool_rectangle Rectangle tool_block Block tool_fill Fill tool_select Select);

/// Of a block that covers nearly all the maze.
#[divan::bench(args = cases())]
fn undo(bencher: Bencher, case: Case) {
    let level = case.level();
    let painted = || {
        let mut document = Document::new(level.clone());
        drag(Tool::Block, &mut document);
        document
    };
    bencher.with_inputs(painted).bench_refs(Document::undo);
}

/// Another seed at each call, so that no figure rests on one maze.
fn seeds() -> impl FnMut() -> u64 {
    let mut last = 0;
    move || {
        last += 1;
        last
    }
}

#[divan::bench(args = cases())]
fn checks(bencher: Bencher, case: Case) {
    let mut seed = seeds();
    bencher.with_inputs(|| case.level_from(seed())).bench_local_refs(|level| check::check(level, Holds::ALL));
}

#[divan::bench(args = cases())]
fn figures(bencher: Bencher, case: Case) {
    let mut seed = seeds();
    bencher.with_inputs(|| case.level_from(seed())).bench_local_refs(|level| check::Figures::of(level));
}

#[divan::bench(args = cases().filter(|case| matches!(case, Case { kind: Kind::Generated, ghosts: 4, .. })))]
fn generate(bencher: Bencher, case: Case) {
    bencher
        .with_inputs(seeds())
        .bench_local_values(|seed| edit::generate(case.size, seed, Holds::ALL, Preset::simple()));
}

#[divan::bench(args = cases())]
fn png(bencher: Bencher, case: Case) {
    let level = case.level();
    bencher.bench(|| picture::png(&level));
}

/// Of five seconds of play.
#[divan::bench(args = cases())]
fn gif(bencher: Bencher, case: Case) {
    let replay = played(&case.level(), Micros(5_000_000)).replay();
    bencher.bench(|| playtest::gif(&replay));
}

/// Getting a level ready for play.
#[divan::bench(args = cases())]
fn prepare(bencher: Bencher, case: Case) {
    let level = case.level();
    bencher.bench(|| Board::new(&level));
}

fn turns(length: Micros) -> impl Iterator<Item = Direction> {
    (0..(length.0 / BETWEEN_TURNS.0) as usize).map(|turn| Direction::ALL[(turn * turn / 7 + turn) % 4])
}

/// The player is invincible, so that the game lasts.
fn played(level: &Level, length: Micros) -> Timeline {
    let mut timeline = Timeline::new(level, 1);
    timeline.set_invincible(true);
    for direction in turns(length) {
        timeline.steer(direction);
        timeline.advance(BETWEEN_TURNS);
    }
    timeline
}

/// From the end to points all over a game of ten minutes.
#[divan::bench(args = cases())]
fn rewind(bencher: Bencher, case: Case) {
    let mut timeline = played(&case.level(), Micros(10 * MINUTE.0));
    let (end, mut target) = (timeline.end(), Micros(0));
    bencher.bench_local(|| {
        target = Micros((target.0 + 370_820_393) % end.0);
        timeline.seek(target);
    });
}

/// One frame of dragging a slider, with all but a second of a ten-minute game still to be played again.
#[divan::bench(args = cases())]
fn edit_in_the_past(bencher: Bencher, case: Case) {
    let mut level = case.level();
    let mut timeline = played(&level, Micros(10 * MINUTE.0));
    timeline.seek(Micros(1_000_000));
    bencher.bench_local(|| {
        level.tuning.ghosts[0].speed = Speed(level.tuning.ghosts[0].speed.0 + 0.01);
        timeline.edit(&level);
    });
}

/// A minute of play, with a new game after each that is lost. An item is a tile move.
#[divan::bench(args = cases())]
fn tile_moves(bencher: Bencher, case: Case) {
    let mut game = Game::new(&case.level(), 0);
    let mut play = || {
        let mut moves = 0;
        game.restart(0);
        for (seed, direction) in (1..).zip(turns(MINUTE)) {
            game.steer(direction, &mut ());
            game.advance(game.now() + BETWEEN_TURNS, &mut ());
            if game.outcome().is_some() {
                moves += game.tile_moves();
                game.restart(seed);
            }
        }
        moves + game.tile_moves()
    };
    bencher.counter(ItemsCount::new(play())).bench_local(play);
}

/// Sixteen games of up to a minute by the casual bot, on all cores.
#[divan::bench(args = cases())]
fn batch(bencher: Bencher, case: Case) {
    let board = Board::new(&case.level());
    let batch = Batch { skill: Skill::Casual, seeds: 0..16, limit: Some(MINUTE), heat: false };
    bencher.bench(|| batch.run(&board, &AtomicBool::new(false)));
}
