//! How quickly a game runs, rewinds and takes an edit. `docs/rules.md` has the figures.

use divan::Bencher;
use divan::counter::ItemsCount;
use mazewright::level::{Direction, Grid, Level, Pos, Preset, Size, Speed, Tile, Tuning};
use mazewright::playtest::Timeline;
use mazewright::sim::{Game, Micros};

/// Shows any allocation beside the times.
#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

const GHOSTS: [usize; 2] = [4, 256];
const TEN_MINUTES: Micros = Micros(600_000_000);
const BETWEEN_TURNS: Micros = Micros(400_000);

fn main() {
    divan::main();
}

/// 28 x 31 tiles of corridors round blocks, under the default rules. One pellet is walled in, so no game is cleared.
fn level(ghosts: usize) -> Level {
    let size = Size::new(28, 31);
    let is_corridor = |pos: Pos| !size.is_edge(pos) && (pos.x % 5 == 1 || pos.y % 4 == 1);
    let mut grid = Grid::from_fn(size, |pos| if is_corridor(pos) { Tile::Pellet } else { Tile::Wall });
    grid.set(Pos::new(3, 3), Tile::Pellet);
    let mut tuning = Tuning::new(Preset::simple());
    tuning.player.start = Some(Pos::new(11, 25));
    size.positions().filter(|&pos| is_corridor(pos)).take(ghosts).for_each(|start| tuning.add_ghost(start));
    Level { grid, tuning }
}

fn turns() -> impl Iterator<Item = Direction> {
    let count = (TEN_MINUTES.0 / BETWEEN_TURNS.0) as usize;
    (0..count).map(|turn| Direction::ALL[(turn * turn / 7 + turn) % 4])
}

/// The player is invincible, so that the game lasts.
fn ten_minute_game(ghosts: usize) -> Timeline {
    let mut timeline = Timeline::new(&level(ghosts), 1);
    timeline.set_invincible(true);
    for direction in turns() {
        timeline.steer(direction);
        timeline.advance(BETWEEN_TURNS);
    }
    assert_eq!(timeline.end(), TEN_MINUTES);
    timeline
}

/// From the end to points all over the game.
#[divan::bench(args = GHOSTS, sample_count = 1000, sample_size = 1)]
fn rewind(bencher: Bencher, ghosts: usize) {
    let timeline = std::cell::RefCell::new(ten_minute_game(ghosts));
    let mut target = Micros(0);
    let from_the_end = || {
        timeline.borrow_mut().seek(TEN_MINUTES);
        target = Micros((target.0 + 370_820_393) % TEN_MINUTES.0);
        target
    };
    bencher.with_inputs(from_the_end).bench_local_values(|target| timeline.borrow_mut().seek(target));
}

/// One frame of dragging a slider, with all but a second of the game still ahead to be played again.
#[divan::bench(args = GHOSTS, sample_count = 20, sample_size = 1)]
fn edit_in_the_past(bencher: Bencher, ghosts: usize) {
    let (mut timeline, mut level) = (ten_minute_game(ghosts), level(ghosts));
    timeline.seek(Micros(1_000_000));
    bencher.bench_local(|| {
        level.tuning.ghosts[0].speed = Speed(level.tuning.ghosts[0].speed.0 + 0.01);
        timeline.edit(&level);
    });
}

/// Ten minutes of play with contact on, and a new game after each that is lost. An item is a tile move.
#[divan::bench(args = GHOSTS, sample_count = 50)]
fn tile_moves(bencher: Bencher, ghosts: usize) {
    let mut game = Game::new(&level(ghosts), 0);
    let mut play = || {
        let mut moves = 0;
        game.restart(0);
        for (seed, direction) in (1..).zip(turns()) {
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
