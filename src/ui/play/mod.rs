//! The live game: a timeline on a copy of the level, driven by the clock and the keys. It never changes the document.

mod best;
mod follow;
pub mod overlays;
mod pane;
mod stage;
mod transport;

use std::sync::{Arc, Weak};
use std::time::Duration;

use self::best::Best;
use super::App;
use super::command::PlayCommand;
use super::files::{Session, Version};
use super::jobs::{Jobs, is_large};
use super::paint::MazePainter;
use crate::level::{Direction, Level, Pos, Walker};
use crate::playtest::{Skill, Timeline, Trails};
use crate::sim::{Board, Micros, Outcome};
use crate::store::Home;

const RATES: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// How long the game waits after a lost life, and ignores steering after a game over, in seconds.
const BREATHER: f64 = 0.9;
/// After a stall, the game loses time rather than leaping ahead unsteered.
const LONGEST_FRAME: f64 = 0.25;
/// How far ahead the future is drawn.
const FORESIGHT: Micros = Micros(4_000_000);

pub struct Play {
    pub timeline: Timeline,
    pub rate: f64,
    /// A tile to start from, in place of the level's own.
    pub start: Option<Pos>,
    pub last_game: Option<Trails>,
    /// In a play-through: the score of the levels before, and the lives that they left.
    stage: Option<(u64, Option<u32>)>,
    running: bool,
    /// It plays a replay, whose own level and edits hold until the document changes.
    watching: bool,
    /// Nothing has helped the player, so the score counts.
    fair: bool,
    future: Option<Trails>,
    followed: Version,
    /// The edit whose board is being prepared.
    awaited: Option<Version>,
    seed: u64,
    /// The window's clock at the last frame, and the time on it until which the game waits.
    clock: f64,
    last_tick: Option<f64>,
    waits_until: f64,
    best: Best,
    painter: MazePainter,
    warmed: Weak<Board>,
    jobs: Jobs,
}

impl Play {
    pub fn new(session: &Session, home: Option<Home>, jobs: Jobs) -> Self {
        Self::with(Timeline::new(session.document.level(), 0), session, home, jobs)
    }

    fn with(timeline: Timeline, session: &Session, home: Option<Home>, jobs: Jobs) -> Self {
        Self {
            jobs,
            awaited: None,
            warmed: Weak::new(),
            timeline,
            rate: 1.0,
            start: None,
            last_game: None,
            stage: None,
            running: false,
            watching: false,
            fair: true,
            future: None,
            followed: session.version(),
            seed: 0,
            clock: 0.0,
            last_tick: None,
            waits_until: 0.0,
            best: Best::load(home, session.score_key()),
            painter: MazePainter::default(),
        }
    }

    /// Leaves this game for one on another session's level, which may be a replay of it.
    pub fn switch_to(&mut self, session: &mut Session, replay: Option<Timeline>) {
        self.close();
        let (watching, level) = (replay.is_some(), session.document.level());
        let prepared = session.board.take();
        let board = || prepared.map_or_else(|| Board::new(level), |board| board.with(level));
        let timeline = replay.unwrap_or_else(|| Timeline::on(board(), level, 0));
        let fresh = Self::with(timeline, session, self.best.home.clone(), self.jobs.clone());
        *self = Self { watching, fair: !watching, ..fresh };
    }

    /// Has the background work out now what a game on a large maze would otherwise stop for.
    fn warm_up(&mut self) {
        let board = self.timeline.game().board().clone();
        if is_large(board.size()) && !std::mem::replace(&mut self.warmed, Arc::downgrade(&board)).ptr_eq(&self.warmed) {
            std::thread::spawn(move || board.warm_up());
        }
    }

    /// A new game on the document's level.
    fn begin(&mut self, session: &Session) {
        let level = self.level(session);
        (self.timeline, self.awaited) =
            (Timeline::on(self.timeline.game().board().with(&level), &level, self.seed), None);
    }

    /// The document's level, with the start that was picked for testing.
    fn level(&mut self, session: &Session) -> Level {
        let mut level = session.document.level().clone();
        self.start = self.start.filter(|&start| level.ways(Walker::Player).is_open(start));
        level.tuning.player.start = self.start.or(level.tuning.player.start);
        if let Some((score, lives)) = self.stage {
            // As rules, what is carried over goes into replays too.
            let rules = &mut level.tuning.rules;
            rules.lives = lives.unwrap_or(rules.lives);
            rules.extra_life = u64::from(rules.extra_life).saturating_sub(score) as u32;
        }
        level
    }

    /// Moves the game on by the time since the last frame, if it is running and `allowed` to.
    pub fn tick(&mut self, ctx: &egui::Context, allowed: bool) {
        self.clock = ctx.input(|input| input.time);
        self.running &= allowed;
        let last = std::mem::replace(&mut self.last_tick, self.running.then_some(self.clock));
        if !self.running {
            return;
        }
        self.warm_up();
        // The wait is for displays without vsync; egui takes a frame's length off it.
        ctx.request_repaint_after(Duration::from_secs_f32(ctx.input(|input| input.predicted_dt) + 0.004));
        let seconds = last.map_or(0.0, |last| (self.clock - last.max(self.waits_until)).clamp(0.0, LONGEST_FRAME));
        let mut by = Micros::from_seconds(seconds * self.rate);
        if self.watching {
            by = by.min(self.timeline.end() - self.timeline.now());
            self.running = self.timeline.now() + by < self.timeline.end();
        }
        self.advance(by);
    }

    fn advance(&mut self, by: Micros) {
        let deaths = self.timeline.game().deaths();
        self.timeline.advance(by);
        self.future = None;
        let game = self.timeline.game();
        let (died, over) = (game.deaths() > deaths, game.outcome().is_some());
        if died || over {
            self.waits_until = self.clock + BREATHER / self.rate.max(1.0);
            self.running &= !over;
            self.leave_trail();
        }
    }

    fn leave_trail(&mut self) {
        self.record_score();
        if self.timeline.now() > Micros(0) {
            let session = self.followed.session;
            self.jobs.spawn(self.timeline.past_tracer(), move |app, trails| {
                if app.play.followed.session == session {
                    app.play.last_game = Some(trails);
                }
            });
        }
    }

    fn record_score(&mut self) {
        if self.fair {
            self.best.offer(self.timeline.game().score(), &self.jobs);
        }
    }

    /// Stores the score of a game that is being left.
    pub fn close(&mut self) {
        self.record_score();
        self.best.finish();
    }

    /// Plays `replay`, which is a game on the document's level, from this time on.
    pub fn watch(&mut self, replay: Timeline, from: Micros) {
        self.record_score();
        (self.timeline, self.stage, self.fair) = (replay, None, false);
        self.seek(from);
        (self.watching, self.running) = (true, true);
    }

    /// Has a bot play on from here, or stops it.
    fn toggle_bot(&mut self, skill: Skill, session: &Session) {
        let bot = Some(skill).filter(|_| self.timeline.bot().is_none());
        if bot.is_some() && (self.watching || self.timeline.game().outcome().is_some()) {
            self.restart(session);
        }
        self.record_score();
        self.timeline.set_bot(bot);
        (self.running, self.fair) = (bot.is_some(), false);
    }

    fn restart(&mut self, session: &Session) {
        self.leave_trail();
        let (invincible, bot) = (self.timeline.game().is_invincible(), self.timeline.bot());
        self.stage = None;
        self.seed += 1;
        self.begin(session);
        if invincible {
            self.timeline.set_invincible(true);
        }
        (self.running, self.watching, self.future, self.waits_until) = (false, false, None, 0.0);
        self.timeline.set_bot(bot);
        self.fair = self.is_unaided_start();
    }

    /// Whether the game is at its beginning, with nothing to help the player.
    fn is_unaided_start(&self) -> bool {
        let game = self.timeline.game();
        game.now() == Micros(0) && !game.is_invincible() && self.start.is_none() && self.timeline.bot().is_none()
    }

    pub fn steer(&mut self, direction: Direction, session: &Session) {
        if self.timeline.game().outcome().is_some() {
            // The key that was held down when the game ended must not begin the next.
            let moves_on = self.stage.is_some() && self.timeline.game().outcome() == Some(Outcome::Cleared);
            if self.clock < self.waits_until || moves_on {
                return;
            }
            self.timeline.set_bot(None);
            self.restart(session);
        }
        let game = self.timeline.game();
        if game.snake().is_some() && !self.running && direction == game.player().heading.opposite() {
            // A snake cannot go that way, and must not dash off the other way instead.
            return;
        }
        let in_the_past = self.timeline.now() < self.timeline.end();
        self.timeline.steer(direction);
        if in_the_past && !std::mem::take(&mut self.watching) {
            // Taking over from before an edit must not leave the game on a level that the document no longer has.
            let level = self.level(session);
            self.timeline.edit(&level);
        }
        (self.running, self.watching) = (true, false);
    }

    pub fn seek(&mut self, time: Micros) {
        self.record_score();
        self.timeline.seek(time);
        (self.running, self.future, self.waits_until) = (false, None, 0.0);
    }

    pub fn start_from(&mut self, pos: Pos, session: &Session) {
        if session.document.level().ways(Walker::Player).is_open(pos) {
            self.start = Some(pos).filter(|&pos| Some(pos) != session.document.level().tuning.player.start);
            self.restart(session);
        }
    }

    pub fn run(&mut self, command: PlayCommand, session: &Session) {
        let game = self.timeline.game();
        let step = Micros((game.player().period_us / 4).into());
        let rate = RATES.iter().position(|&rate| rate == self.rate).unwrap_or_default();
        let at_the_end = game.outcome().is_some() || self.watching && self.timeline.now() == self.timeline.end();
        match command {
            PlayCommand::Pause | PlayCommand::Restart
                if self.watching && (at_the_end || command == PlayCommand::Restart) =>
            {
                self.seek(Micros(0));
                self.running = command == PlayCommand::Pause;
            }
            PlayCommand::Pause if at_the_end => {
                self.restart(session);
                self.running = true;
            }
            PlayCommand::Pause => self.running ^= true,
            PlayCommand::Restart => self.restart(session),
            PlayCommand::StepBack => self.seek(self.timeline.now() - step),
            PlayCommand::Step => {
                self.running = false;
                self.advance(step);
            }
            PlayCommand::Slower => self.rate = RATES[rate.saturating_sub(1)],
            PlayCommand::Faster => self.rate = RATES[(rate + 1).min(RATES.len() - 1)],
            PlayCommand::Invincible => {
                let invincible = !game.is_invincible();
                if at_the_end {
                    self.restart(session);
                }
                self.record_score();
                self.timeline.set_invincible(invincible);
                self.fair = self.is_unaided_start();
                self.future = None;
            }
            // These need more than the game, so the app runs them.
            PlayCommand::Through | PlayCommand::Watch => {}
            PlayCommand::UsualStart => {
                self.start = None;
                self.restart(session);
            }
        }
    }

    /// What the recorded inputs lead to, while the game is paused in its past.
    fn future(&mut self) -> Option<&Trails> {
        let in_the_past = !self.running && self.timeline.now() < self.timeline.end();
        in_the_past.then(|| &*self.future.get_or_insert_with(|| self.timeline.future(FORESIGHT)))
    }
}

impl App {
    /// Has the bot play on, once it has had a look at the maze, or stops it.
    pub(super) fn toggle_bot(&mut self) {
        let board = self.game().board().clone();
        self.take_turn(
            is_large(board.size()),
            move || _ = board.blind_alleys(),
            |app, ()| app.play.toggle_bot(app.prefs.skill, &app.session),
        );
    }
}
