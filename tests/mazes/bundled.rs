use mazewright::check::check;
use mazewright::format::BUNDLED;
use mazewright::level::{Holds, House, Pos, Size, Tile, Walker};

#[test]
fn every_level_is_a_good_maze() {
    for bundled in BUNDLED {
        let (level, name) = (bundled.level(), bundled.name);
        let (grid, ways) = (&level.grid, level.ways(Walker::Player));
        let reach = ways.reach(level.player_start());
        assert_eq!(check(&level, Holds::ALL).problems, [], "{name}");
        assert!(House::of(&level, level.player_start()).is_some(), "{name} has no house");
        assert!(ways.tunnel_mouths().next().is_some(), "{name} has no tunnel");
        assert_eq!(grid.count(Tile::Power), 4, "{name}");
        for pos in grid.size().positions() {
            assert_eq!(grid[pos], grid[Pos::new(grid.size().width - 1 - pos.x, pos.y)], "{name} at {pos}");
        }
        for pos in reach.iter() {
            let square = [[1, 0], [0, 1], [1, 1]].map(|offset| pos + offset.into());
            assert!(!square.into_iter().all(|pos| ways.is_open(pos)), "{name} has an open square at {pos}");
        }
    }
}

#[test]
fn the_first_level_has_four_ghosts_unlike_each_other() {
    let ghosts = BUNDLED[0].level().tuning.ghosts;
    assert_eq!(ghosts.len(), 4);
    for (index, ghost) in ghosts.iter().enumerate() {
        assert!(ghosts[..index].iter().all(|other| other.speed != ghost.speed && other.behaviour != ghost.behaviour));
    }
}

#[test]
fn the_arcade_sized_level_has_the_figures_of_the_arcade_mazes() {
    let level = BUNDLED[1].level();
    let ways = level.ways(Walker::Player);
    let exits: Vec<u32> = ways.reach(level.player_start()).iter().map(|pos| ways.exits(pos).len()).collect();
    let junctions: Vec<u32> = exits.iter().copied().filter(|&count| count > 2).collect();
    let (steps, corridors) = (exits.iter().sum::<u32>() / 2, junctions.iter().sum::<u32>() / 2);
    assert_eq!(level.grid.size(), Size::new(28, 31));
    assert!((300..=328).contains(&exits.len()));
    assert!((220..=240).contains(&level.grid.count(Tile::Pellet)));
    assert!((34..=44).contains(&junctions.len()));
    assert!((21..=24).contains(&(steps as usize + 1 - exits.len())), "independent loops");
    assert!((5.2..=6.0).contains(&(f64::from(steps) / f64::from(corridors))));
}
