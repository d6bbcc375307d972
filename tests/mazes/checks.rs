use mazewright::check::{Code, Problem, Severity, check};
use mazewright::level::{GameKind, Grid, Holds, Level, Pos, Size, Tile, TileSet, Walker};
use proptest::prelude::*;
use strum::VariantArray;

use crate::{any_level, level, seeded};

fn problem(level: &Level, holds: Holds, code: Code) -> Option<Problem> {
    check(level, holds).problems.into_iter().find(|problem| problem.code == code)
}

fn tiles(level: &Level, code: Code) -> Vec<[i32; 2]> {
    problem(level, Holds::ALL, code).into_iter().flat_map(|problem| problem.tiles).map(Into::into).collect()
}

#[test]
fn a_ring_has_no_problems() {
    assert_eq!(check(&level(&["#####", "#P..#", "#.#.#", "#..G#", "#####"]), Holds::ALL).problems, []);
}

#[test]
fn codes_keep_the_names_and_severities_that_scripts_know() {
    let names: Vec<_> = Code::VARIANTS.iter().map(|code| format!("{code} {}", code.severity())).collect();
    assert_eq!(
        names.join(", "),
        "unreachable-pellets error, no-player warning, extra-player warning, no-pellets warning, \
         trapped-ghost warning, open-edge warning, unknown-glyph warning, dead-end note, trap note"
    );
    let json = serde_json::to_string(&(Code::DeadEnd, Severity::Note)).unwrap();
    assert_eq!(json, r#"["dead-end","note"]"#);
}

#[test]
fn pellets_behind_a_wall_or_a_door_are_an_error() {
    let mut level = level(&["########", "#P.-.#o#", "########"]);
    assert_eq!(tiles(&level, Code::UnreachablePellets), [[4, 1], [6, 1]]);
    assert!(check(&level, Holds::ALL).has_errors());
    level.tuning.rules.power_needed = false;
    assert_eq!(tiles(&level, Code::UnreachablePellets), [[4, 1]]);
    level.tuning.rules.game = GameKind::Snake;
    assert!(!check(&level, Holds::ALL).has_errors());
}

#[test]
fn a_tunnel_counts_only_where_the_rules_wrap() {
    let mut level = level(&["#####", " P#..", "#####"]);
    assert!(tiles(&level, Code::UnreachablePellets).is_empty() && tiles(&level, Code::OpenEdge).is_empty());
    level.tuning.rules.wrap = false;
    assert_eq!(tiles(&level, Code::UnreachablePellets), [[3, 1], [4, 1]]);
    assert_eq!(tiles(&level, Code::OpenEdge), [[0, 1]]);
}

#[test]
fn a_solid_maze_has_neither_player_nor_pellets() {
    let codes: Vec<_> = check(&level(&["#"]), Holds::ALL).problems.iter().map(|problem| problem.code).collect();
    assert_eq!(codes, [Code::NoPlayer, Code::NoPellets]);
}

#[test]
fn marked_floor_is_pointed_at() {
    let level = level(&["######", "#P?.p#", "######"]);
    assert_eq!(tiles(&level, Code::UnknownGlyph), [[2, 1]]);
    assert_eq!(tiles(&level, Code::ExtraPlayer), [[4, 1]]);
}

#[test]
fn a_wall_traps_a_ghost_and_a_door_does_not() {
    assert_eq!(tiles(&level(&["########", "#G-P.#G#", "########"]), Code::TrappedGhost), [[6, 1]]);
}

#[test]
fn an_open_edge_matters_where_someone_can_get_to_it() {
    let level = level(&["## ####", "#G ##P.", "#######", "### ###"]);
    assert_eq!(tiles(&level, Code::OpenEdge), [[2, 0], [6, 1]]);
}

#[test]
fn a_game_without_tunnels_allows_no_open_edge() {
    let closed = Holds { tunnels: false, ..Holds::ALL };
    let found = problem(&level(&["#####", " P.. ", "#####", "## ##"]), closed, Code::OpenEdge).unwrap();
    assert_eq!(found.tiles, [Pos::new(0, 1), Pos::new(4, 1), Pos::new(2, 3)]);
}

#[test]
fn a_corridor_to_a_dead_end_is_no_trap() {
    let level = level(&["#######", "#P....#", "#.#.###", "#...###", "#######"]);
    assert_eq!(tiles(&level, Code::DeadEnd), [[5, 1]]);
    assert!(tiles(&level, Code::Trap).is_empty());
}

#[test]
fn the_trap_is_the_smaller_side_wherever_the_player_starts() {
    let mut level = level(&["###########", "#..#......#", "#....####.#", "####......#", "###########"]);
    for start in [Pos::new(1, 1), Pos::new(9, 3)] {
        level.tuning.player.start = Some(start);
        assert_eq!(tiles(&level, Code::Trap), [[1, 1], [2, 1], [1, 2], [2, 2], [3, 2]]);
    }
}

#[test]
fn one_long_corridor_does_not_overflow_the_stack() {
    let is_open = |Pos { x, y }| y % 2 == 0 || x == if y % 4 == 1 { 499 } else { 0 };
    let mut level = level(&["P"]);
    level.grid = Grid::from_fn(Size::new(500, 499), |pos| if is_open(pos) { Tile::Pellet } else { Tile::Wall });
    level.tuning.rules.wrap = false;
    assert_eq!(tiles(&level, Code::DeadEnd).len(), 2);
}

/// The tiles of each part with a loop that blocking one tile cuts off, if that part is under half of the maze.
fn traps_by_blocking_each_tile(level: &Level) -> Vec<Pos> {
    let (size, ways) = (level.grid.size(), level.ways(Walker::Player));
    let (area, mut traps) = (ways.reach(level.player_start()), TileSet::new(size));
    for gate in area.iter() {
        for first in ways.neighbours(gate) {
            let mut part = TileSet::new(size);
            part.insert(gate);
            let count = ways.flood(first, &mut part);
            let links = |pos| {
                let near: Vec<Pos> = ways.neighbours(pos).collect();
                part.iter().filter(|other| near.contains(other)).count()
            };
            if count * 2 < area.len() && part.iter().map(links).sum::<usize>() / 2 > count {
                part.iter().filter(|&pos| pos != gate).for_each(|pos| _ = traps.insert(pos));
            }
        }
    }
    traps.iter().collect()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn traps_are_those_that_brute_force_finds(level in any_level()) {
        let found = problem(&level, Holds::ALL, Code::Trap).map(|problem| problem.tiles).unwrap_or_default();
        prop_assert_eq!(found, traps_by_blocking_each_tile(&level));
    }
}
