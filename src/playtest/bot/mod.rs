//! Players made of code. `docs/bots.md` describes how they think.
//!
//! A bot decides as it reaches each tile's centre. It reads only what the screen shows, and acts only by steering.

mod chase;
mod danger;
mod eyes;
mod route;
mod skill;
mod snake;

pub use skill::Skill;

use crate::level::{Direction, Random};
use crate::sim::{Game, Listener, Micros};
use chase::Chaser;
use eyes::Eyes;
use snake::SnakeBot;

/// The random stream that a game leaves to its bot.
const STREAM: u64 = 0;

/// One bot, for games on one board.
#[derive(Clone, Debug)]
pub(super) struct Bot {
    mind: Mind,
    eyes: Eyes,
    random: Random,
    /// The chance that it misses a turn.
    slip: f64,
    /// The player never takes less for a tile.
    quickest_us: u32,
    /// When it next looks at the game.
    wake: Micros,
    steered: Option<Direction>,
}

#[derive(Clone, Debug)]
#[repr(u8)]
enum Mind {
    Random,
    Chase(Chaser),
    Snake(SnakeBot),
}

impl Bot {
    /// A bot that takes over `game`, whose seed is `seed`, as it is now.
    pub fn new(skill: Skill, game: &Game, seed: u64) -> Self {
        let board = game.board();
        let speed = board.level().tuning.player.speed;
        Self {
            mind: match skill {
                Skill::Random => Mind::Random,
                _ if game.snake().is_some() => Mind::Snake(SnakeBot::new(board)),
                _ => Mind::Chase(Chaser::new(board)),
            },
            eyes: Eyes::new(skill.delay()),
            random: Random::new(seed, STREAM),
            slip: (skill.slips() * speed.0).min(0.5),
            quickest_us: speed.times(board.rules().player_fright_speed.max(1.0)).period_us().unwrap_or(u32::MAX),
            wake: game.now(),
            steered: None,
        }
    }

    /// Gets ready for a new game on the same board, in the memory that it has.
    pub fn restart(&mut self, seed: u64) {
        (self.random, self.wake, self.steered) = (Random::new(seed, STREAM), Micros(0), None);
        self.eyes.forget();
        match &mut self.mind {
            Mind::Random => {}
            Mind::Chase(chaser) => chaser.forget(),
            Mind::Snake(bot) => bot.forget(),
        }
    }

    /// Plays `game` up to its next look at it, and tells `note` how it steers. False once it has reached `until` or
    /// the game's end. How time is sliced among calls makes no difference.
    #[inline]
    pub fn step(
        &mut self,
        game: &mut Game,
        until: Micros,
        out: &mut impl Listener,
        mut note: impl FnMut(Micros, Direction),
    ) -> bool {
        game.advance(self.wake.min(until), out);
        let (now, player) = (game.now(), *game.player());
        if now >= until || game.outcome().is_some() {
            return false;
        }
        if now < player.due {
            std::hint::cold_path();
            if player.due < Micros::NEVER {
                // The end of fright may change the player's pace.
                self.wake = game.fright_left().map_or(player.due, |left| player.due.min(now + left + 1));
                return true;
            }
        }
        self.wake = now + self.quickest_us;
        if let Some(direction) = self.choose(game) {
            // To ask for the same way again changes nothing, and is quicker than to test for it.
            game.steer(direction, out);
            if self.steered.replace(direction) != Some(direction) || !player.is_moving() {
                note(now, direction);
            }
        }
        true
    }

    /// The way to leave the centre that the player is on.
    #[inline(always)]
    fn choose(&mut self, game: &Game) -> Option<Direction> {
        let player = game.player();
        let exits = game.board().player_exits(player.to);
        let meant = match &mut self.mind {
            Mind::Random if game.now() == Micros(0) && game.snake().is_none() => return self.random.exit(exits),
            Mind::Random => return self.random.exit(exits.onward(player.heading)),
            Mind::Chase(chaser) => chaser.choose(game, self.eyes.look(game))?,
            Mind::Snake(bot) => bot.choose(game, self.eyes.look(game))?,
        };
        // A turn at a wall needs no timing, so only one that can be overshot is missed.
        let can_overshoot = meant != player.heading && player.is_moving() && exits.contains(player.heading);
        let is_suicide =
            || game.snake().is_some_and(|snake| snake.covers(game.board().beyond(player.to, player.heading)));
        Some(if can_overshoot && self.random.chance(self.slip) && !is_suicide() { player.heading } else { meant })
    }
}
