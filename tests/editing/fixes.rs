//! Each fix as a maze before and after, and the figures.

use mazewright::check::{Code, Figures, check, fixes};
use mazewright::level::Holds;

use crate::tools::{maze, rows};

#[test]
fn each_fix_mends_its_problem() {
    let cases = [
        (Code::UnreachablePellets, "Open a wall", "#######|#P.#..#|#######", "#######|#P....#|#######"),
        (Code::UnreachablePellets, "Remove these pellets", "#######|#P.#.o#|#######", "#######|#P.#  #|#######"),
        (Code::TrappedGhost, "Open a wall", "#######|#P.##G#|#######", "#######|#P.  G#|#######"),
        (Code::OpenEdge, "Open the far end", "######| P..##|######", "######| P..  |######"),
        (Code::OpenEdge, "Wall it up", "######| P..##|######", "######|#P..##|######"),
        (Code::NoPlayer, "Start here", "#####|#...#|#####", "#####|#.P.#|#####"),
        (Code::NoPellets, "Add pellets", "#####|#P  #|#####", "#####|#P..#|#####"),
        (Code::DeadEnd, "Open a wall", "#####|#P..#|#.#.#|#.#.#|#####", "#####|#P..#|#.#.#|#...#|#####"),
        (
            Code::DeadEnd,
            "Wall it up",
            "#######|#P....#|#.#.###|#...###|#######",
            "#######|#P..###|#.#.###|#...###|#######",
        ),
        (
            Code::Trap,
            "Open a second way in",
            "###########|#P........#|#.###.#.#.#|#.....#...#|###########",
            "###########|#P........#|#.###.#.#.#|#.........#|###########",
        ),
    ];
    for (code, label, before, after) in cases {
        let mut level = maze(before);
        let find = |level: &_| check(level, Holds::ALL).problems.into_iter().find(|problem| problem.code == code);
        let offered = fixes(&level, Holds::ALL, &find(&level).expect(before));
        offered.iter().find(|fix| fix.label == label).expect(label).change.apply(&mut level);
        assert_eq!((rows(&level).as_str(), find(&level)), (after, None), "{code}: {label}");
    }
}

#[test]
fn the_figures_of_a_small_maze() {
    let level = maze("#######|#o...o#|..#.#..|#..P..#|#######");
    let expected = Figures {
        walkable: 15,
        pellets: 12,
        power_pellets: 2,
        junctions: 4,
        loops: 3,
        corridor_length: 17.0 / 6.0,
        tunnels: 1,
        dead_ends: 0,
        traps: 0,
        open_squares: 0,
        symmetric: true,
    };
    assert_eq!(Figures::of(&level), expected);
}
