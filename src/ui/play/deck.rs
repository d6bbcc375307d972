//! What the clock, the keys and the buttons do to a game. It works on a copy of the level, and on any thread.

use std::sync::Arc;

use super::best::{Best, Chart, Failure};
use super::overlays::{self, Path};
use crate::level::{Direction, Level, Pos, Walker};
use crate::playtest::{Replay, Skill, Timeline, Trails};
use crate::sim::{Death, Game, Micros, Outcome};
use crate::store::Home;
use crate::ui::command::PlayCommand;
use crate::ui::files::Session;
use crate::ui::jobs::Jobs;

pub const RATES: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// How long the game waits after a lost life, and ignores steering after a game over, in seconds.
const BREATHER: f64 = 0.9;
/// After a stall, the game loses time rather than leaping ahead unsteered.
const LONGEST_FRAME: f64 = 0.25;
/// How far ahead the future is drawn.
const FORESIGHT: Micros = Micros(4_000_000);

/// In a play-through: the score of the levels before, and the lives that they left.
#[derive(Clone, Copy)]
pub struct Stage {
    pub score: u64,
    pub lives: Option<u32>,
}

pub struct Deck {
    pub rate: f64,
    pub shows_paths: bool,
    /// The window's clock when the orders in hand were sent.
    pub clock: f64,
    timeline: Timeline,
    /// The document's level, and its session.
    level: Level,
    session: u64,
    start: Option<Pos>,
    stage: Option<Stage>,
    running: bool,
    watching: bool,
    /// Nothing has helped the player, so the score counts.
    fair: bool,
    future: Option<Arc<Trails>>,
    seed: u64,
    last_tick: Option<f64>,
    waits_until: f64,
    best: Best,
    jobs: Jobs,
}

/// All that the window draws of a deck.
pub struct Shown {
    pub game: Game,
    /// The end of the recording, and the lives that are lost in it.
    pub end: Micros,
    pub deaths: Vec<Death>,
    pub rate: f64,
    pub running: bool,
    /// It plays a replay, whose own level and edits hold until the document changes.
    pub watching: bool,
    pub has_bot: bool,
    /// A tile to start from, in place of the level's own.
    pub start: Option<Pos>,
    pub stage: Option<Stage>,
    /// The time on the window's clock until which the game waits.
    pub waits_until: f64,
    pub best: u64,
    pub failure: Failure,
    /// What the recorded inputs lead to, while the game is paused in its past.
    pub future: Option<Arc<Trails>>,
    /// Where the ghosts will go, if that is asked for.
    pub paths: Option<Vec<Path>>,
}

impl Deck {
    /// A deck for the session's level, with `timeline` on it.
    pub fn new(session: &Session, timeline: Timeline, watching: bool, home: Option<Home>, jobs: Jobs) -> Self {
        Self {
            rate: 1.0,
            shows_paths: false,
            clock: 0.0,
            timeline,
            level: session.document.level().clone(),
            session: session.version().session,
            start: None,
            stage: None,
            running: false,
            watching,
            fair: !watching,
            future: None,
            seed: 0,
            last_tick: None,
            waits_until: 0.0,
            best: Best::load(home, Chart::of(session)),
            jobs,
        }
    }

    /// Ends a round of orders.
    pub fn show(&mut self) -> Shown {
        self.last_tick = self.last_tick.filter(|_| self.running);
        let (timeline, game) = (&self.timeline, self.timeline.game());
        let in_the_past = !self.running && timeline.now() < timeline.end();
        Shown {
            game: game.clone(),
            end: timeline.end(),
            deaths: timeline.deaths().to_vec(),
            rate: self.rate,
            running: self.running,
            watching: self.watching,
            has_bot: timeline.bot().is_some(),
            start: self.start,
            stage: self.stage,
            waits_until: self.waits_until,
            best: if self.fair { self.best.score.max(game.score()) } else { self.best.score },
            failure: self.best.failure.clone(),
            future: in_the_past.then(|| self.future.get_or_insert_with(|| timeline.future(FORESIGHT).into()).clone()),
            paths: self.shows_paths.then(|| overlays::paths(game)),
        }
    }

    pub fn replay(&self) -> Replay {
        self.timeline.replay()
    }

    /// Keeps best scores under another name, or for another kind of game.
    pub fn use_chart(&mut self, chart: Chart) {
        if self.best.chart != chart {
            self.close();
            // Points carry over into the other kind of game, but are no record of that kind.
            self.fair &= self.timeline.game().score() == 0 || self.timeline.game().board().rules().game == chart.game;
            self.best.move_to(chart, &self.jobs);
        }
    }

    /// Goes on with the game on the document's new level.
    pub fn take_edit(&mut self, level: Level) {
        if self.timeline.game().outcome().is_some() {
            // A game that is over cannot take the edit, so its keys are played again on the new level.
            self.seek(Micros(0));
        }
        self.level = level;
        let level = self.level();
        self.timeline.edit(&level);
        (self.watching, self.future) = (false, None);
    }

    /// Begins a level of a play-through.
    pub fn begin_stage(&mut self, stage: Stage) {
        self.restart_as(Some(stage));
    }

    pub fn end_stage(&mut self) {
        self.stage = None;
    }

    /// A new game on the document's level.
    pub fn begin(&mut self) {
        let level = self.level();
        self.timeline = Timeline::on(self.timeline.game().board().with(&level), &level, self.seed);
    }

    /// The document's level, with the start that was picked for testing.
    fn level(&mut self) -> Level {
        let mut level = self.level.clone();
        self.start = self.start.filter(|&start| level.ways(Walker::Player).is_open(start));
        level.tuning.player.start = self.start.or(level.tuning.player.start);
        if let Some(Stage { score, lives }) = self.stage {
            // As rules, what is carried over goes into replays too.
            let rules = &mut level.tuning.rules;
            rules.lives = lives.unwrap_or(rules.lives);
            rules.extra_life = u64::from(rules.extra_life).saturating_sub(score) as u32;
        }
        level
    }

    pub fn pause(&mut self) {
        self.running = false;
    }

    /// Moves a running game on by the time since the last tick.
    pub fn tick(&mut self) {
        if !self.running {
            return;
        }

        let last = self.last_tick.replace(self.clock);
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
            let session = self.session;
            self.jobs.spawn(self.timeline.past_tracer(), move |app, trails| {
                if app.session.version().session == session {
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
    pub fn toggle_bot(&mut self, skill: Skill) {
        let bot = Some(skill).filter(|_| self.timeline.bot().is_none());
        if bot.is_some() && (self.watching || self.timeline.game().outcome().is_some()) {
            self.restart();
        }
        self.record_score();
        self.timeline.set_bot(bot);
        (self.running, self.fair) = (bot.is_some(), false);
    }

    fn restart(&mut self) {
        self.restart_as(None);
    }

    fn restart_as(&mut self, stage: Option<Stage>) {
        self.leave_trail();
        let (invincible, bot) = (self.timeline.game().is_invincible(), self.timeline.bot());
        self.stage = stage;
        self.seed += 1;
        self.begin();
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

    pub fn steer(&mut self, direction: Direction) {
        if self.timeline.game().outcome().is_some() {
            // The key that was held down when the game ended must not begin the next.
            let moves_on = self.stage.is_some() && self.timeline.game().outcome() == Some(Outcome::Cleared);
            if self.clock < self.waits_until || moves_on {
                return;
            }
            self.timeline.set_bot(None);
            self.restart();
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
            let level = self.level();
            self.timeline.edit(&level);
        }
        (self.running, self.watching) = (true, false);
    }

    pub fn seek(&mut self, time: Micros) {
        self.record_score();
        self.timeline.seek(time);
        (self.running, self.future, self.waits_until) = (false, None, 0.0);
    }

    pub fn start_from(&mut self, pos: Pos) {
        if self.level.ways(Walker::Player).is_open(pos) {
            self.start = Some(pos).filter(|&pos| Some(pos) != self.level.tuning.player.start);
            self.restart();
        }
    }

    pub fn run(&mut self, command: PlayCommand) {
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
                self.restart();
                self.running = true;
            }
            PlayCommand::Pause => self.running ^= true,
            PlayCommand::Restart => self.restart(),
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
                    self.restart();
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
                self.restart();
            }
        }
    }
}
