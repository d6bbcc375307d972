use mazewright::level::{Direction, Speed};
use mazewright::playtest::{Skill, Timeline, record};
use mazewright::sim::{Micros, Outcome};

use crate::{YARD, generated, maze};

#[test]
fn a_watched_bot_plays_the_recorded_game_at_any_frame_rate() {
    let level = generated(2, 7.5);
    for frame_us in [16_667, 133_333, 5_000_000] {
        let mut timeline = Timeline::new(&level, 7);
        timeline.set_bot(Some(Skill::Casual));
        timeline.advance(Micros(2_000_000));
        timeline.seek(Micros(500_000));
        while timeline.game().outcome().is_none() {
            timeline.advance(Micros(frame_us));
        }
        assert_eq!(timeline.replay(), record(&level, Skill::Casual, 7));
    }
}

#[test]
fn a_bot_plays_on_through_edits_until_a_person_steers() {
    let mut timeline = Timeline::new(&maze(YARD, ""), 0);
    timeline.set_bot(Some(Skill::Perfect));
    let mut larger = generated(3, 7.5);
    for ghost_speed in [1.0, 2.0] {
        larger.tuning.ghosts.iter_mut().for_each(|ghost| ghost.speed = Speed(ghost_speed));
        timeline.advance(Micros(450_000));
        timeline.edit(&larger);
    }
    timeline.advance(Micros(600_000_000));
    assert_eq!(timeline.game().outcome(), Some(Outcome::Cleared));
    assert_eq!(&timeline.replay().play(&mut ()), timeline.game());
    timeline.seek(Micros(1_000_000));
    timeline.steer(Direction::Up);
    assert_eq!(timeline.bot(), None);
}
