//! Finding the maze in a text, and its dialect.

use mazewright::format::{self, Dialect, Fault, Form, Layout, Place, Refusal};
use mazewright::level::{Pos, Tile};

use crate::common::*;

/// The arena as people save it and as programs hold it, with the file's ending.
pub fn samples() -> Vec<(&'static str, String)> {
    let strings = each_row("    \"@\",\n");
    let chars =
        ROWS.map(|row| format!("  {{{}}},\n", row.chars().map(|c| format!("'{c}'")).collect::<Vec<_>>().join(", ")));
    let trimmed = ROWS.map(str::trim_end).join("\n");
    vec![
        ("txt", arena()),
        ("txt", each_row("@\r\n")),
        ("txt", each_row("@\r")),
        ("txt", trimmed),
        ("txt", each_row("@   \n")),
        ("txt", each_row("    @\n")),
        ("txt", each_row("\t@\n")),
        ("txt", each_row("@\n\n")),
        ("txt", arena().to_lowercase()),
        ("txt", arena().to_uppercase()),
        ("txt", arena().replace(' ', "\u{a0}")),
        ("txt", format!("\n\nLevel 1: Zoë's maze\n===================\n{}\nby José, 2024\n", arena())),
        ("txt", format!("11 7\n{}", arena())),
        ("txt", format!("# My first maze\n{}", arena())),
        ("md", format!("# Notes\n\nThe maze (it's hard):\n\n```\n{}```\n", arena())),
        ("csv", separated(",")),
        ("csv", format!("Arena;;;;;;;;;;\n;;;;;;;;;;\n{};;;;;;;;;;\n", separated(";").replace(' ', ""))),
        ("csv", format!("sep=;\n{}", separated(";"))),
        ("csv", separated("\",\"").lines().map(|line| format!("\"{line}\"\r\n")).collect()),
        ("tsv", separated("\t")),
        ("js", format!("const steps = [[0, 1], [1, 0]]; // it's [x, y]\nconst MAZE = [\n{strings}];\nrun(MAZE);\n")),
        ("js", format!("const quote = /['\"`]/g;\nconst MAZE = [\n{strings}];\nalert(`won`);\n")),
        ("js", format!("let m = [{}].map(row => row.split(''));", each_row("'@',"))),
        ("js", format!("const maze = `\n{}`;\n", arena())),
        ("js", format!("var maze = \"\" +\n{};\n", ROWS.map(|row| format!("  \"{row}\"")).join(" +\n"))),
        ("ts", format!("export const maze: string[] = [\n{}];\n", each_row("  '@', // a row, \"quoted\"\n"))),
        (
            "html",
            format!(
                "<p>Don't get caught</p>\n<style>p {{ color: #fff }}</style>\n<script>\nm = [\n{strings}]\n</script>"
            ),
        ),
        ("json", format!("{{\"name\": \"Arena\", \"rows\": {ROWS:?}}}")),
        ("json", format!("{{\"maze\": \"{}\"}}", each_row("@\\n"))),
        ("py", format!("\"\"\"A game.\"\"\"\n#it's a maze\nMAZE = \"\"\"\\\n{}\"\"\"\nhalf = 7 // 2\n", arena())),
        ("py", format!("MAZE = [\n{}]\n", each_row("    list(\"@\"),  # a row\n"))),
        ("java", format!("class Game {{\n  char q = '\"';\n  String[] maze = {{\n{strings}  }};\n}}\n")),
        ("c", format!("#include <stdio.h>\n#define W 11\nconst char *maze =\n{};\n", each_row("  \"@\\n\"\n"))),
        ("c", format!("char maze[7][11] = {{\n{}}};\n", chars.concat())),
        ("cpp", format!("auto maze = R\"(\n{})\";\n", arena())),
        ("cs", format!("var dir = @\"C:\\\";\nstring maze = @\"\n{}\";\n", arena())),
        ("go", format!("var maze = []string{{\n{strings}}}\n")),
        ("rs", format!("fn name<'a>(x: &'a str) {{}}\n#[rustfmt::skip]\nconst MAZE: [&str; 7] = [\n{strings}];\n")),
        ("rs", format!("const MAZE: &str = r#\"\n{}\"#;\n", arena())),
    ]
}

#[test]
fn every_way_of_writing_a_maze_reads_like_the_clean_one() {
    let clean = level(&arena());
    assert_eq!(drawn(&clean), arena());
    let is_wrong =
        |(extension, text): &(&str, String)| !try_read(text, None, extension).is_ok_and(|read| read.level == clean);
    assert_eq!(samples().into_iter().filter(is_wrong).collect::<Vec<_>>(), []);
}

#[test]
fn each_dialect_is_recognised_from_its_own_output() {
    for dialect in Dialect::all().iter().filter(|dialect| dialect.writable && dialect.name != "jpacman") {
        let (fitted, _) = format::fit(&level(&arena()), &dialect.into()).unwrap();
        let text = format::render(&fitted, &dialect.into(), Layout::for_extension(dialect.extension));
        match try_read(&text, None, dialect.extension) {
            Ok(read) => {
                let is_under_a_mark = |pos| fitted.tuning.actor_at(pos).is_some();
                assert_eq!(read.level.grid.size(), fitted.grid.size());
                assert!(read.level.grid.places_unlike(&fitted.grid).all(is_under_a_mark), "{}", dialect.name);
            }
            Err(error) => assert!(
                matches!(&error.fault, Fault::Ambiguous(names) if names.contains(&dialect.name)),
                "{}: {error}",
                dialect.name
            ),
        }
    }
}

#[test]
fn a_row_is_never_taken_for_a_heading() {
    for text in ["#########\n#...P...#\n#.#######\n ....... \n", " ....... \n#######.#\n#...P...#\n#########\n"] {
        assert_eq!(drawn(&level(text)), text);
    }
}

#[test]
fn a_word_in_one_cell_of_a_table_is_a_stray_glyph() {
    let level = level(&separated(",").replacen('-', "n/a", 1));
    assert_eq!((level.grid.size().height, level.grid[Pos::new(5, 2)]), (7, Tile::Stray));
}

#[test]
fn plain_wins_over_text_and_text_over_a_stricter_dialect() {
    let source = |text| try_read(text, None, "txt").unwrap().source;
    assert_eq!(source("#####\n#. .#\n#####").target, target("plain"));
    let marked = source("#####\n#P.G#\n#####");
    assert_eq!((&marked.target, marked.stricter), (&target("text"), Dialect::named("jpacman")));
}

#[test]
fn a_grid_of_noughts_and_ones_is_never_guessed() {
    let fault = try_read("11111\n10001\n10101\n10001\n11111\n", None, "txt").unwrap_err().fault;
    assert!(matches!(&fault, Fault::Ambiguous(names) if names.contains(&"numbers")), "{fault}");
}

#[test]
fn a_table_of_digits_is_not_taken_for_solid_wall() {
    let text = "1 1 1 1 1 1 1\n1 7 0 0 0 6 1\n5 0 1 4 1 0 5\n1 0 0 0 0 6 1\n1 1 1 1 1 1 1\n";
    assert_eq!(drawn(&level(text)), "#######\n#o...G#\n .#P#. \n#....G#\n#######\n");
}

#[test]
fn unknown_glyphs_need_a_legend() {
    let text = "█████\n█·☺·█\n█████\n";
    assert_eq!(try_read(text, None, "txt").unwrap_err().fault, Fault::UnknownGlyphs("█".into()));
    let legend = "[legend]\n\"█\" = \"wall\"\n\"·\" = \"pellet\"\n\"☺\" = \"player\"\n";
    assert_eq!(drawn(&try_read(text, Some(legend), "txt").unwrap().level), "#####\n#.P.#\n#####\n");
}

#[test]
fn dialects_that_are_only_read_open_and_refuse_an_edit() {
    let python = "# lvlwidth 5\n# lvlheight 3\n\n107 100 100 100 108\n101 4 2 3 101\n105 100 100 100 106\n";
    let pieces = "m = [[5,4,4,4,4,4,6], [3,1,1,1,1,2,3], [3,1,4,9,4,1,3], [3,1,1,0,1,1,3], [8,4,4,4,4,4,7]]";
    for (name, text, maze) in [
        ("pacman-python", python, "#####\n#P.o#\n#####\n"),
        ("pacmancode", "0 1 1 1 0\n1 + . P 1\n1 n X p 1\n0 1 1 1 0\n", "#####\n#..o#\n# #o#\n#####\n"),
        ("plemaster", pieces, "#######\n#....o#\n#.#-#.#\n#.. ..#\n#######\n"),
        ("movingai", "type octile\nheight 3\nwidth 4\nmap\n@@@@\n@.GT\n@@W@\n", "####\n#  #\n####\n"),
    ] {
        let mut read = try_read(text, None, "txt").unwrap();
        assert_eq!((&read.source.target, drawn(&read.level).as_str()), (&target(name), maze));
        read.level.grid.set(Pos::new(2, 1), Tile::Wall);
        let written = format::write(&read.level, &target(name), Form::Like(&read.source), None, "txt");
        assert_eq!(written, Err(Refusal::ReadOnly(name)));
    }
}

#[test]
fn a_stray_glyph_is_marked_and_has_a_place() {
    let read = try_read(&format!("My maze\n\n{}", each_row("  @\n").replacen("..", ".é", 1)), None, "txt").unwrap();
    let stray = Pos::new(3, 1);
    assert_eq!((read.level.grid[stray], read.source.glyph(stray)), (Tile::Stray, Some("é")));
    assert_eq!(read.source.places(&[stray]), [Place { line: 4, column: 6 }]);
}

#[test]
fn a_program_offers_its_mazes_and_no_other_arrays() {
    let text = format!(
        "const title = ['PRESS  START', ' TO  BEGIN  ', 'GOOD   LUCK!'];\n\
         const sprite = [[0, 1, 1, 0], [1, 1, 1, 1], [0, 1, 1, 0]];\n\
         const roots = ['1.41421356', '1.73205080', '2.23606797', '2.64575131'];\n\
         const turns = [\n  12, 15, 18,\n  40, 43, 46,\n  71, 74, 77,\n];\n\
         const levels = [{ROWS:?}, ['#####', '#P.G#', '#####']];\n"
    );
    assert_eq!(format::mazes(&text, "js"), [Some(level(&arena())), Some(level("#####\n#P.G#\n#####"))]);
}

#[test]
fn a_flat_list_keeps_its_width_when_a_formatter_wraps_it_anew() {
    let text = "const m = [\n  1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 1, 1, 2,\n  1, 1, 1, 2, 1, 1, 2, 2, 0, 2, 2, 1, 1, 1, 1, 1,\n  1, 1, 1,\n];";
    assert_eq!(drawn(&level(text)), "#######\n#....o#\n#.###.#\n#.. ..#\n#######\n");
}

#[test]
fn a_text_without_a_maze_is_refused() {
    let ruled = "# Sums\n\n#-----\n\ndef double(number):\n    return 2 * number\n";
    for text in
        [ruled, "", "\n \n", "Dear diary,\nnothing happened today.\n", "fn main() {\n    println!(\"hello\");\n}\n"]
    {
        assert_eq!(format::parse(text).map(|level| drawn(&level)).unwrap_err().fault, Fault::NoMaze, "{text}");
    }
}

#[test]
fn a_bare_room_is_not_taken_for_columns_parted_by_spaces() {
    for row in ["#       #", "#   #   #", "# # # # #"] {
        let room = format!("#########\n#P .    #\n{}#########\n", format!("{row}\n").repeat(12));
        assert_eq!(drawn(&level(&room)), room);
    }
}
