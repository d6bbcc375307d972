//! The dialects. A new one is a row here.

use super::dialect::{Constant, Dialect, Need, Shape};
use crate::level::{Pos, Size};

const fn at(x: i32, y: i32) -> Pos {
    Pos::new(x, y)
}

const fn size(width: i32, height: i32) -> Option<Size> {
    Some(Size::new(width, height))
}

/// The glyphs are those for wall, pellet, power pellet, floor, door, player, ghost, void and exit.
const fn dialect(name: &'static str, about: &'static str, glyphs: [&'static str; 9]) -> Dialect {
    Dialect {
        name,
        about,
        glyphs,
        writable: true,
        extension: "txt",
        preset: "simple",
        shape: Shape::Strings,
        size: None,
        needs: &[],
        constants: &[],
        player: None,
        ghosts: &[],
        distinct_ghosts: false,
        cuts_rows: false,
        signature: "",
        trailer: "",
    }
}

pub(super) static OWN: Dialect = dialect("own", "A legend of your own", [""; 9]);

pub(super) static DIALECTS: &[Dialect] = &[
    Dialect {
        preset: "plain",
        needs: &[Need::Closed, Need::Rectangle],
        ..dialect("plain", "Any game that knows only # and .", ["#", ".", "", "SP", "", "", "", "", ""])
    },
    dialect("text", "Mazewright's own: holds everything", ["#", ".", "o O * @", "SP", "- =", "P p", "G g", "", ""]),
    Dialect {
        extension: "lay",
        preset: "berkeley",
        needs: &[Need::Closed, Need::Rectangle],
        cuts_rows: true,
        ..dialect("berkeley", "UC Berkeley's CS188 game", ["%", ".", "o", "SP", "", "P", "G 1..4", "", ""])
    },
    Dialect { needs: &[Need::Rectangle], ..dialect("jpacman", "JPacman", ["#", ".", "", "SP", "", "P", "G", "", ""]) },
    Dialect {
        needs: &[Need::Rectangle, Need::SolidBottom],
        ..dialect("pacgo", "Pac Go", ["#", ".", "X", "SP", "-", "P", "G C", "", ""])
    },
    dialect("pacmacs", "Pacmacs, for Emacs", ["#", ".", "+", "SP", "", "o", "g", "", ""]),
    Dialect {
        size: size(28, 31),
        needs: &[Need::Rectangle, Need::Size, Need::Player, Need::EachGhost],
        constants: &[Constant::Pellets(240), Constant::PowerPellets(4)],
        distinct_ghosts: true,
        ..dialect("pufferlib", "PufferLib's environment", ["#", ".", "x", "SP", "", "p", "1..4", "", ""])
    },
    Dialect {
        extension: "js",
        size: size(19, 21),
        needs: &[Need::Rectangle],
        constants: &[Constant::Size],
        distinct_ghosts: true,
        ..dialect("kenny-yip", "Kenny Yip's tutorial game", ["X", "SP", "", "O", "", "P", "r p b o", "", ""])
    },
    Dialect {
        extension: "js",
        shape: Shape::Joined,
        size: size(28, 36),
        needs: &[Need::Rectangle],
        constants: &[Constant::Size, Constant::Listed("the place of the house")],
        player: Some(at(13, 26)),
        ..dialect("shaunlebron", "Shaun Lebron's remake", ["|", ".", "o", "SP", "-", "", "", "_", ""])
    },
    Dialect {
        extension: "js",
        shape: Shape::Nested,
        needs: &[Need::Rectangle],
        ..dialect("numbers", "Numbers: 0 floor, 1 wall, 2 pellet, 3 power", ["1", "2", "3", "0", "", "", "", "", ""])
    },
    Dialect {
        extension: "ber",
        needs: &[Need::Closed, Need::Rectangle, Need::Player, Need::Exit],
        ..dialect("so-long", "The so_long exercise", ["1", "C", "", "0", "", "P", "G N M", "", "E"])
    },
    Dialect {
        extension: "dat",
        shape: Shape::Nested,
        size: size(28, 29),
        needs: &[Need::Rectangle, Need::Size, Need::Player, Need::EachGhost],
        distinct_ghosts: true,
        trailer: "1\n",
        ..dialect("pacman4console", "Pacman for Console", ["1", "2", "3", "0", "4", "9", "5..8", "", ""])
    },
    Dialect {
        extension: "js",
        shape: Shape::Nested,
        needs: &[Need::Closed, Need::Rectangle],
        ..dialect("adam", "Numbers: 0 pellet, 1 wall, 4 player, 6 ghost", ["1", "0", "7", "5", "", "4", "6", "", ""])
    },
    Dialect {
        extension: "js",
        preset: "kubow",
        shape: Shape::Flat,
        size: size(28, 28),
        needs: &[Need::Rectangle],
        constants: &[Constant::Size, Constant::TunnelRow(13), Constant::WinningScore(274)],
        player: Some(at(14, 17)),
        ghosts: &[at(12, 12), at(12, 13), at(15, 12), at(15, 13)],
        ..dialect("kubow", "Ania Kubow's tutorial game", ["1", "0", "3", "4", "2", "", "", "", ""])
    },
    Dialect {
        extension: "js",
        preset: "timers",
        shape: Shape::Flat,
        size: size(28, 31),
        needs: &[Need::Rectangle],
        constants: &[
            Constant::Size,
            Constant::TunnelRow(14),
            Constant::Pellets(240),
            Constant::Listed("the list of junctions"),
        ],
        ghosts: &[at(13, 11), at(12, 13), at(13, 13), at(14, 13)],
        ..dialect("larocca", "Michael Larocca's game", ["1", "3", "2", "0 10", "9", "8", "", "", ""])
    },
    Dialect {
        extension: "js",
        shape: Shape::Nested,
        size: size(19, 22),
        needs: &[Need::Rectangle],
        constants: &[Constant::Size, Constant::Edibles(182), Constant::Listed("the list from which walls are drawn")],
        player: Some(at(9, 12)),
        ghosts: &[at(9, 8); 4],
        ..dialect("daleharvey", "Dale Harvey's game", ["0", "1", "4", "2", "3", "", "", "", ""])
    },
    Dialect {
        extension: "js",
        shape: Shape::Flat,
        needs: &[Need::Rectangle],
        constants: &[Constant::Width(20)],
        player: Some(at(7, 14)),
        ghosts: &[at(8, 9), at(9, 10), at(10, 11), at(11, 12)],
        ..dialect("weibenfalk", "Thomas Weibenfalk's tutorial game", ["1", "2", "7", "0", "9", "", "", "", ""])
    },
    Dialect {
        writable: false,
        signature: "# lvlwidth",
        ..dialect("pacman-python", "pacman-python", ["100..199", "2", "3", "0 20..23 300", "1", "4", "10..13", "", ""])
    },
    Dialect {
        writable: false,
        ..dialect("pacmancode", "The pacmancode tutorial", ["0..9", ". +", "P p", "- n |", "=", "", "", "X", ""])
    },
    Dialect {
        writable: false,
        ..dialect("plemaster", "Numbers, with 3 to 8 as wall pieces", ["3..8", "1", "2", "0", "9", "", "", "", ""])
    },
    Dialect {
        writable: false,
        extension: "map",
        signature: "type ",
        ..dialect("movingai", "Moving AI's path-finding maps", ["@ O T W", "", "", ". G S", "", "", "", "", ""])
    },
];
