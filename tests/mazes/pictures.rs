use mazewright::format::BUNDLED;
use mazewright::level::{Colour, Direction, GameKind, Grid, Level, Size, Speed, Tile};
use mazewright::picture::{self, BACKGROUND, Gif, PLAYER, Point, Shape};
use mazewright::sim::{Game, Micros};
use proptest::prelude::*;
use tiny_skia::Pixmap;

use crate::{any_level, level, seeded};

/// A decoded PNG of a small maze.
struct Picture(Pixmap);

impl Picture {
    fn of(level: &Level, shapes: &[Shape]) -> Self {
        Self(Pixmap::decode_png(&picture::png_with(level, shapes)).unwrap())
    }

    /// The colour at a point, in tiles.
    fn at(&self, x: f32, y: f32) -> Colour {
        let pixel = self.0.pixel((x * 32.0 + 8.0) as u32, (y * 32.0 + 8.0) as u32).unwrap();
        Colour([pixel.red(), pixel.green(), pixel.blue()])
    }
}

fn played(level: &Level, direction: Direction, seconds: f64) -> Game {
    let mut game = Game::new(level, 1);
    game.steer(direction, &mut ());
    game.advance(Micros::from_seconds(seconds), &mut ());
    game
}

/// The pixels that a viewer shows at the end of a GIF, and the delay of each frame.
fn watch(bytes: &[u8]) -> (Vec<[u8; 3]>, Vec<u16>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut delays) = (vec![[0; 3]; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, rgba) in frame.buffer.chunks(4).enumerate().filter(|(_, rgba)| rgba[3] > 0) {
            let (x, y) = (index % usize::from(frame.width), index / usize::from(frame.width));
            screen[(usize::from(frame.top) + y) * width + usize::from(frame.left) + x] = [rgba[0], rgba[1], rgba[2]];
        }
        delays.push(frame.delay);
    }
    (screen, delays)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn walls_join_exactly_where_they_share_a_side(mut level in any_level()) {
        level.grid.tiles_mut().iter_mut().filter(|tile| **tile != Tile::Wall).for_each(|tile| *tile = Tile::Floor);
        let picture = Picture::of(&level, &[]);
        let inside_a_wall = Picture::of(&crate::level(&["#"]), &[]).at(0.5, 0.5);
        let is_wall = |pos| level.grid.get(pos) == Some(Tile::Wall);
        for pos in level.grid.size().positions() {
            let centre = Point::centre_of(pos);
            // The centre, the middles of two sides, and a corner.
            for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let all_walls = [[0, 0], [right, 0], [0, down], [right, down]].into_iter().all(|step| is_wall(pos + step.into()));
                let colour = picture.at(centre.x + right as f32 / 2.0, centre.y + down as f32 / 2.0);
                prop_assert_eq!(colour == inside_a_wall, all_walls, "at {} and {}, {}", pos, right, down);
            }
        }
    }
}

#[test]
fn doors_run_unbroken_from_wall_to_wall() {
    let picture = Picture::of(&level(&["#--#", "-   ", "-   ", "#   "]), &[]);
    let door = picture.at(1.5, 0.5);
    assert_ne!(door, BACKGROUND);
    for along in (9..=31).map(|tenths| tenths as f32 / 10.0) {
        assert_eq!([picture.at(along, 0.5), picture.at(0.5, along)], [door; 2], "at {along}");
    }
}

#[test]
fn a_player_in_a_seam_shows_on_both_sides_and_not_outside() {
    let mut level = level(&["#####", "P    ", "#####"]);
    level.tuning.player.speed = Speed(1.0);
    let picture = Picture::of(&level, &picture::actors(&played(&level, Direction::Left, 0.5)));
    assert_eq!([picture.at(0.1, 1.15), picture.at(4.9, 1.15)], [PLAYER; 2]);
    assert_eq!([picture.at(-0.1, 1.15), picture.at(5.1, 1.15)], [BACKGROUND; 2]);
}

#[test]
fn a_snake_goes_through_a_tunnel_and_not_across_the_maze() {
    let mut level = level(&["#########", "      P  ", "#########"]);
    (level.tuning.rules.game, level.tuning.player.speed) = (GameKind::Snake, Speed(1.0));
    level.tuning.rules.food_growth = 0;
    let shapes = picture::actors(&played(&level, Direction::Right, 3.5));
    let picture = Picture::of(&level, &shapes);
    let is_green = |x| picture.at(x, 1.5).0[1] > 150;
    assert_eq!([0.2, 1.0, 4.0, 6.4, 7.2, 8.9].map(is_green), [true, true, false, false, true, true]);
}

#[test]
fn the_player_chomps_only_while_it_moves() {
    let level = level(&["######", "#P   #", "######"]);
    let at = |direction, seconds| picture::actors(&played(&level, direction, seconds));
    let mouth = |seconds| match &at(Direction::Right, seconds)[0] {
        Shape::Polygon { points, .. } => points[1].y,
        other => panic!("the player is {other:?}"),
    };
    assert_ne!(mouth(0.05), mouth(0.1));
    assert_eq!(at(Direction::Up, 0.05), at(Direction::Up, 0.1));
}

#[test]
fn frightened_ghosts_flash_only_near_the_end() {
    let mut level = level(&["#######", "#Po#G.#", "#######"]);
    level.tuning.ghosts[0].speed = Speed(0.0);
    let is_bright = |tenths: u8| {
        let shapes = picture::actors(&played(&level, Direction::Right, f64::from(tenths) / 10.0));
        Picture::of(&level, &shapes).at(4.5, 1.15).0.iter().all(|&channel| channel > 200)
    };
    assert!(!(2..41).any(is_bright));
    assert!((42..61).any(is_bright) && !(42..61).all(is_bright));
}

#[test]
fn ghosts_of_one_colour_still_differ() {
    let icons: Vec<_> = (0..8).map(|index| picture::ghost_icon(index, PLAYER)).collect();
    assert!(icons.iter().enumerate().all(|(index, icon)| !icons[..index].contains(icon)));
}

#[test]
fn the_app_icon_is_solid_in_the_middle_and_clear_at_its_corners() {
    let pixels = picture::app_icon(64);
    assert_eq!(pixels.len(), 64 * 64 * 4);
    assert_eq!((pixels[3], &pixels[(32 * 64 + 20) * 4..][..3]), (0, &PLAYER.0[..]));
}

#[test]
fn a_huge_maze_gives_a_picture_of_bounded_size_in_which_the_player_still_shows() {
    let mut level = level(&["P"]);
    level.grid = Grid::from_fn(Size::new(2048, 3), |_| Tile::Pellet);
    let pixmap = Pixmap::decode_png(&picture::png(&level)).unwrap();
    assert_eq!((pixmap.width(), pixmap.height()), (4096, 6));
    assert_eq!(pixmap.pixel(2, 1).unwrap().red(), PLAYER.0[0]);
}

#[test]
fn a_gif_of_changes_ends_on_the_picture_of_its_last_frame() {
    let mut game = played(&BUNDLED[2].level(), Direction::Left, 0.0);
    let (mut film, mut still) = (Gif::new(&game), Gif::new(&game));
    for frame in 0..12 {
        game.advance(Micros(frame * 125_000), &mut ());
        film.add(&game, Micros(125_000));
    }
    still.add(&game, Micros(0));
    let (screen, delays) = watch(&film.finish());
    assert!(game.score() > 0 && screen == watch(&still.finish()).0);
    assert_eq!((delays.len(), delays.iter().sum()), (12, 150));
}

#[test]
fn a_gif_joins_equal_frames_and_survives_a_resize() {
    let (small, large) = (Game::new(&level(&["P.."]), 1), Game::new(&level(&["P....", "#####"]), 1));
    let mut gif = Gif::new(&small);
    for game in [&small, &small, &large, &small] {
        gif.add(game, Micros(40_000));
    }
    assert_eq!(watch(&gif.finish()).1, [8, 4, 4]);
}
