//! Each tool as a maze before, a gesture, and a maze after.

use mazewright::edit::{
    Axis, Clip, Document, Hand, Ink, Mirror, Press, Region, Tool, copy_half, delete_lines, insert_lines, regenerate,
    stamps,
};
use mazewright::format::piece;
use mazewright::level::{Direction, Holds, Level, Pos, Size, Speed, Tile};
use proptest::prelude::*;
use strum::VariantArray;

use crate::{config, pos, room, text};

/// Rows parted by `|`.
pub fn maze(rows: &str) -> Level {
    piece(&rows.replace('|', "\n")).expect("tiles")
}

pub fn rows(level: &Level) -> String {
    text(level).trim_end_matches('\n').replace('\n', "|")
}

struct Desk {
    document: Document,
    hand: Hand,
}

impl Desk {
    fn new(before: &str, tool: Tool) -> Self {
        let mut hand = Hand::default();
        hand.tool = tool;
        Self { document: Document::new(maze(before)), hand }
    }

    /// Also checks that what was shown before the release is what it commits.
    fn gesture(&mut self, press: Press, points: &[(i32, i32)]) -> String {
        self.hand.press(&mut self.document, Pos::new(points[0].0, points[0].1), press, Holds::ALL);
        points.iter().for_each(|&(x, y)| self.hand.drag_to(&mut self.document, Pos::new(x, y)));
        let shown = self.document.level().clone();
        self.hand.release(&mut self.document);
        assert_eq!(*self.document.level(), shown);
        self.rows()
    }

    fn drag(&mut self, points: &[(i32, i32)]) -> String {
        self.gesture(Press::default(), points)
    }

    fn rows(&self) -> String {
        rows(self.document.level())
    }
}

const FIELD: &str = ".....|.....|.....|.....";

#[test]
fn each_painting_tool_is_one_labelled_step() {
    let cases = [
        (Tool::Brush, "#####|...##|...#.|....."),
        (Tool::Eraser, "     |...  |... .|....."),
        (Tool::Line, "##...|.##..|..##.|....."),
        (Tool::Rectangle, "####.|#..#.|####.|....."),
        (Tool::Block, "####.|####.|####.|....."),
        (Tool::Fill, "#####|#####|#####|#####"),
    ];
    for (tool, after) in cases {
        let mut desk = Desk::new(FIELD, tool);
        assert_eq!(desk.drag(&[(0, 0), (4, 0), (4, 1), (3, 1), (3, 2)]), after, "{tool}");
        assert_eq!(desk.document.undo_label(), Some(tool.to_string().as_str()));
        desk.document.undo();
        assert_eq!(desk.rows(), FIELD);
    }
}

#[test]
fn fill_stops_at_other_tiles_and_its_preview_is_what_it_does() {
    let mut desk = Desk::new("..#..|.#...|#..o.", Tool::Fill);
    desk.hand.ink = Ink::Tile(Tile::Door);
    let preview = desk.hand.preview(desk.document.level(), Pos::new(4, 0)).expect("a preview");
    assert_eq!(desk.drag(&[(4, 0)]), "..#--|.#---|#--o-");
    assert_eq!(*desk.document.level(), preview);
}

#[test]
fn pick_takes_tiles_and_actors_and_changes_nothing() {
    let mut desk = Desk::new("o-G", Tool::Pick);
    for (x, ink) in [(0, Ink::Tile(Tile::Power)), (1, Ink::Tile(Tile::Door)), (2, Ink::Ghost)] {
        assert_eq!((desk.drag(&[(x, 0)]).as_str(), desk.hand.ink), ("o-G", ink));
    }
}

#[test]
fn shift_joins_to_the_last_point_and_the_right_button_erases_the_shape() {
    let mut desk = Desk::new(FIELD, Tool::Brush);
    desk.drag(&[(0, 1)]);
    assert_eq!(desk.gesture(Press { from_last: true, ..Press::default() }, &[(3, 1)]), ".....|####.|.....|.....");
    desk.hand.tool = Tool::Block;
    assert_eq!(desk.gesture(Press { erase: true, ..Press::default() }, &[(1, 0), (2, 2)]), ".  ..|#  #.|.  ..|.....");
}

#[test]
fn mirrors_work_on_odd_and_even_sizes_and_spare_the_player() {
    let cases = [
        (true, false, "##.##|.....|.....|....."),
        (false, true, "##...|.....|.....|##..."),
        (true, true, "##.##|.....|.....|##.##"),
    ];
    for (left_right, top_bottom, after) in cases {
        let mut desk = Desk::new(FIELD, Tool::Line);
        desk.hand.mirror = Mirror { left_right, top_bottom };
        assert_eq!(desk.drag(&[(0, 0), (1, 0)]), after);
    }
    let mut desk = Desk::new("......", Tool::Brush);
    (desk.hand.mirror, desk.hand.ink) = (Mirror::LEFT_RIGHT, Ink::Player);
    desk.drag(&[(0, 0)]);
    desk.hand.ink = Ink::Ghost;
    assert_eq!(desk.drag(&[(1, 0)]), "PG..G.");
}

#[test]
fn a_half_is_copied_over_without_its_starts() {
    let cases = [
        (Direction::Left, "#P. #|o.#.o"),
        (Direction::Right, ".P...|-.#.-"),
        (Direction::Up, "#P...|# ..."),
        (Direction::Down, "oP#.-|o.#.-"),
    ];
    for (from, after) in cases {
        let mut level = maze("#P...|o.#.-");
        copy_half(&mut level, from);
        assert_eq!(rows(&level), after);
    }
}

#[test]
fn a_selection_moves_with_its_ghost_and_harms_nothing_on_the_way() {
    let mut desk = Desk::new("#G..o|##...", Tool::Select);
    desk.document.edit("Tune", |level| level.tuning.ghosts[0].speed = Speed(2.0));
    desk.drag(&[(0, 0), (1, 1)]);
    assert_eq!(desk.drag(&[(0, 0), (3, 0)]), "  .#G|  .##");
    assert_eq!(desk.drag(&[(3, 0), (1, 0)]), " #G.o| ##..");
    assert_eq!(desk.document.level().tuning.ghosts[0].speed, Speed(2.0));
    desk.document.undo();
    assert_eq!(desk.rows(), "  .#G|  .##");
}

#[test]
fn a_selection_flips_and_turns_in_place() {
    let mut desk = Desk::new(".....|.#oP.|.....", Tool::Select);
    desk.drag(&[(1, 1), (3, 1)]);
    desk.hand.flip(&mut desk.document, Mirror::LEFT_RIGHT);
    assert_eq!(desk.rows(), ".....|.Po#.|.....");
    desk.hand.rotate(&mut desk.document);
    assert_eq!(desk.rows(), "..P..|. o .|..#..");
    desk.hand.flip(&mut desk.document, Mirror::TOP_BOTTOM);
    assert_eq!(desk.rows(), "..#..|. o .|..P..");
    desk.hand.rotate(&mut desk.document);
    assert_eq!(desk.rows(), ".....|.Po#.|.....");
    desk.hand.delete(&mut desk.document, "Delete");
    assert_eq!(desk.rows(), ".....|.   .|.....");
}

#[test]
fn a_paste_adds_ghosts_keeps_one_player_and_suits_the_game() {
    let mut desk = Desk::new("PG...|.....", Tool::Brush);
    let holds = Holds { tiles: [true, true, false, true, false], ..Holds::ALL };
    desk.hand.paste(&mut desk.document, &Clip(maze("GPo|#- ")), Pos::new(4, 1), holds);
    assert_eq!(desk.rows(), "PGG .|..#  ");
    assert_eq!(desk.document.level().tuning.ghosts[1].name, "Pink");
    assert_eq!(desk.hand.selection(desk.document.level()), Some(Region::at(Pos::new(2, 0), Size::new(3, 2))));
}

#[test]
fn inserted_lines_carry_the_corridors_on_and_deleted_ones_move_starts() {
    let mut level = room();
    assert!(insert_lines(&mut level, Axis::Rows, Pos::new(3, 2).into()));
    assert!(insert_lines(&mut level, Axis::Columns, Region::between(Pos::new(3, 0), Pos::new(4, 0))));
    assert_eq!(rows(&level), "#########|#P.....G#|#.#####.#|#.#####.#|#.......#|#########");
    assert!(delete_lines(&mut level, Axis::Columns, Region::between(Pos::new(4, 0), Pos::new(7, 0))));
    assert!(delete_lines(&mut level, Axis::Rows, Pos::new(0, 2).into()));
    assert_eq!(rows(&level), "#####|#P.G#|#.###|#...#|#####");
    assert!(!delete_lines(&mut level, Axis::Rows, Size::new(5, 5).into()));
}

#[test]
fn four_clicks_furnish_a_bare_maze() {
    let mut level =
        maze("###########|#         #|#         #|#         #|#         #|#         #|#    P    #|###########");
    assert!(stamps::house(&mut level, stamps::house_site(Size::new(11, 8))));
    let row = stamps::tunnel_row(&level).expect("a row");
    stamps::tunnel(&mut level, row);
    stamps::four_ghosts(&mut level, Holds::ALL);
    level.strew_pellets();
    assert_eq!(
        rows(&level),
        "###########|#....G....#|#..##-##..#|...#GGG#...|#..#####..#|#.........#|#....P....#|###########"
    );
    assert!(!stamps::house(&mut room(), stamps::house_site(Size::new(7, 5))));
}

fn random_edit(desk: &mut Desk, kind: usize, ink: usize, a: Pos, b: Pos) {
    let (Desk { document, hand }, region) = (&mut *desk, Region::between(a, b));
    let axis = if ink.is_multiple_of(2) { Axis::Rows } else { Axis::Columns };
    match kind {
        0..12 => {
            (hand.tool, hand.ink) = (Tool::VARIANTS[kind.min(7)], Ink::ALL[ink]);
            hand.mirror = Mirror { left_right: a.x % 2 == 0, top_bottom: b.y % 3 == 0 };
            desk.gesture(
                Press { erase: a.y == 3, from_last: a.x == 4, pick: false },
                &[(a.x, a.y), (b.x, a.y), (b.x, b.y)],
            );
        }
        12 => hand.flip(document, Mirror::LEFT_RIGHT),
        13 => hand.rotate(document),
        14 => hand.delete(document, "Delete"),
        15 => hand.paste(document, &Clip(room()), a, Holds::ALL),
        _ => document.edit("Edit", |level| match kind {
            16 => level.tuning.player.speed = Speed(f64::from(a.x + 3)),
            17 => *level = level.resized(Size::new(a.x + 3, a.y + 3), b - Pos::new(4, 4), Tile::Pellet),
            18 => _ = insert_lines(level, axis, region),
            19 => _ = delete_lines(level, axis, region),
            20 => copy_half(level, Direction::ALL[ink % 4]),
            21 => _ = stamps::house(level, region),
            22 => stamps::four_ghosts(level, Holds::ALL),
            23 => stamps::tunnel_row(level).into_iter().for_each(|row| stamps::tunnel(level, row)),
            24 => level.strew_pellets(),
            _ => _ = regenerate(level, region, ink as u64),
        }),
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_edits_undo_and_redo_exactly(edits in prop::collection::vec((0..26_usize, 0..7_usize, pos(-2..11), pos(-2..11)), 1..40)) {
        let mut desk = Desk::new(&rows(&room().resized(Size::new(10, 9), Pos::new(1, 1), Tile::Pellet)), Tool::Brush);
        let state = |level: &Level| (level.clone(), level.grid.source_rows().to_vec(), level.grid.source_columns().to_vec());
        let mut states = vec![state(desk.document.level())];
        for (kind, ink, a, b) in edits {
            random_edit(&mut desk, kind, ink, a, b);
            let level = desk.document.level();
            for (actor, start) in level.tuning.starts() {
                prop_assert!(level.ways(actor.walker()).is_open(start) && level.tuning.actor_at(start) == Some(actor), "{}", text(level));
            }
            states.push(state(level));
        }
        states.dedup();
        for expected in states.iter().rev().skip(1) {
            desk.document.undo();
            prop_assert_eq!(&state(desk.document.level()), expected);
        }
        prop_assert_eq!(desk.document.undo_label(), None);
        for expected in &states[1..] {
            desk.document.redo();
            prop_assert_eq!(&state(desk.document.level()), expected);
        }
    }
}
