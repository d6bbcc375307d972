//! A recorded game with a playhead: rewind it, take over, or change the level and see the new future.

use std::sync::Arc;

use super::bot::Bot;
use super::input::{Action, Edit, Input, Playback};
use super::keyframes::Keyframes;
use super::trails::Tracer;
use super::{Replay, Skill, Trails};
use crate::level::{Change, Direction, Level};
use crate::sim::{Board, Death, Game, Listener, Micros};

/// A game that is recorded as it is played.
#[derive(Clone, Debug)]
pub struct Timeline {
    recording: Replay,
    keyframes: Keyframes,
    /// The game at the playhead, with the inputs of that instant applied.
    head: Playback,
    /// The game just before the latest edit, from which another at that instant begins again.
    unedited: Option<Playback>,
    deaths: Deaths,
    /// When the game was cleared or lost, if that is within the recording. What was recorded for later is kept, since
    /// the next edit may let the game get there again.
    finish: Option<Micros>,
    skill: Option<Skill>,
    /// The bot as it is at the end of the recording, if it has played up to there.
    bot: Option<Bot>,
}

#[derive(Clone, Debug, Default)]
struct Deaths(Vec<Death>);

impl Listener for Deaths {
    fn mourn(&mut self, death: Death) {
        self.0.push(death);
    }
}

impl Timeline {
    /// A game of `level` at time 0, with nothing recorded.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::on(Board::new(level), level, seed)
    }

    /// As [`new`](Self::new), where `board` has been prepared from `level`.
    pub(crate) fn on(board: Arc<Board>, level: &Level, seed: u64) -> Self {
        Self::replaying(board, &Replay::new(level, seed, [], Micros(0)))
    }

    /// The game of `replay`, with the playhead at time 0.
    pub fn from_replay(replay: &Replay) -> Self {
        Self::replaying(Board::new(&replay.level), replay)
    }

    fn replaying(board: Arc<Board>, replay: &Replay) -> Self {
        let head = Playback::new(Game::on(board, replay.seed));
        let keyframes = Keyframes::new(head.clone());
        let mut timeline = Self {
            recording: replay.clone(),
            keyframes,
            head,
            unedited: None,
            deaths: Deaths::default(),
            finish: None,
            skill: None,
            bot: None,
        };
        timeline.resimulate();
        timeline
    }

    /// The recording, to keep.
    pub fn replay(&self) -> Replay {
        self.recording.clone()
    }

    /// The game at the playhead.
    pub fn game(&self) -> &Game {
        &self.head.game
    }

    /// Where the playhead is.
    pub fn now(&self) -> Micros {
        self.head.game.now()
    }

    /// The furthest recorded time, or the end of the game if that is sooner.
    pub fn end(&self) -> Micros {
        self.finish.unwrap_or(self.recording.end)
    }

    /// Every life that is lost in the recording, before the playhead or after it.
    pub fn deaths(&self) -> &[Death] {
        &self.deaths.0
    }

    /// Who steers past the end of the recording: a bot, or nobody.
    pub fn bot(&self) -> Option<Skill> {
        self.skill
    }

    /// Has a bot steer past the end of the recording, until a person [steers](Self::steer).
    pub fn set_bot(&mut self, skill: Option<Skill>) {
        if skill != self.skill {
            (self.skill, self.bot) = (skill, None);
        }
    }

    /// Plays on: under the recorded inputs as far as they go, and recording from there.
    pub fn advance(&mut self, by: Micros) {
        let target = (self.now() + by.min(Replay::LONGEST)).min(Replay::LONGEST);
        self.seek(target);
        if self.finish.is_none() && target > self.recording.end {
            self.record_bot(target);
            self.recording.end = target;
            self.record_to_end();
            if let Some(finish) = self.finish {
                self.recording.end = finish + 1;
            }
        }
    }

    /// Moves the playhead to `t`, or to the end if that is sooner.
    pub fn seek(&mut self, t: Micros) {
        // Arriving at the last instant of a finished game shows how it ended.
        let t = if t >= self.end() { self.recording.end } else { t };
        let keyframe = self.keyframes.before(t);
        let is_over = self.head.game.outcome().is_some();
        if t < self.now() || keyframe.game.now() > self.now() || (is_over && t < self.end()) {
            self.head = keyframe.clone();
        }
        self.head.play_through(t, &self.recording.inputs, &mut ());
    }

    /// Takes over at the playhead. Steering that was recorded for later is dropped; later edits stay.
    pub fn steer(&mut self, direction: Direction) {
        if self.game().outcome().is_none() {
            self.set_bot(None);
            self.drop_later(|action| matches!(action, Action::Steer(_)));
            let last_input = self.recording.inputs.last().map_or(Micros(0), |input| input.t);
            self.recording.end = last_input.max(self.now());
            self.insert(Action::Steer(direction));
        }
    }

    /// From the playhead on, nothing takes a life, or all is as usual again. Later steering is played again.
    pub fn set_invincible(&mut self, invincible: bool) {
        if self.game().outcome().is_none() && self.game().is_invincible() != invincible {
            self.drop_later(|action| matches!(action, Action::Invincible(_)));
            self.insert(Action::Invincible(invincible));
        }
    }

    /// Changes the level at the playhead, or the starting level at time 0. Later steering is played again on it, and
    /// later edits are dropped. Edits at one instant count as one, so undoing a stroke while paused leaves no trace.
    pub fn edit(&mut self, level: &Level) {
        let (board, now) = (self.game().board().with(level), self.now());
        let is_edit_now = |input: &Input| input.t == now && matches!(input.action, Action::Edit(_));
        let revises = self.recording.inputs[..self.head.applied].iter().any(is_edit_now);
        let is_too_late = self.game().outcome().is_some() && !revises && now > Micros(0);
        if is_too_late || board.level() == self.game().board().level() {
            return;
        }
        self.recording.inputs.retain(|input| input.t < now || !matches!(input.action, Action::Edit(_)));
        if now == Micros(0) {
            self.recording.level = level.clone();
            *self = Self { skill: self.skill, ..Self::replaying(board, &self.recording) };
            return;
        }
        if revises {
            let unedited = self.unedited.take().filter(|unedited| unedited.game.now() == now);
            self.head = unedited.unwrap_or_else(|| self.keyframes.before(now).clone());
            self.head.play_through(now, &self.recording.inputs, &mut ());
        }
        let (change, unedited) = (Change::between(self.game().board().level(), board.level()), self.head.clone());
        if change.is_empty() {
            self.resimulate();
        } else {
            self.insert(Action::Edit(Arc::new(Edit { change, board: Arc::downgrade(&board) })));
            self.unedited = Some(unedited);
        }
    }

    /// Where everyone goes in the next `span` under the recorded inputs, and the lives that are lost on the way.
    pub fn future(&self, span: Micros) -> Trails {
        let mut playback = self.head.clone();
        let mut tracer = Tracer::of_everyone(&playback.game);
        playback.play_through(self.now() + span.min(Replay::LONGEST), &self.recording.inputs, &mut tracer);
        tracer.finish(playback.game.now())
    }

    /// Where the player went from time 0 to the playhead, and the lives that were lost.
    pub fn past(&self) -> Trails {
        self.past_tracer()()
    }

    /// Works out the [past](Self::past) as it is now, on any thread.
    pub(crate) fn past_tracer(&self) -> impl FnOnce() -> Trails + use<> {
        let (mut playback, inputs) = (self.keyframes.before(Micros(0)).clone(), self.recording.inputs.clone());
        let until = if self.game().outcome().is_some() { self.recording.end } else { self.now() };
        move || {
            let mut tracer = Tracer::of_player(&playback.game);
            playback.play_through(until, &inputs, &mut tracer);
            tracer.finish(playback.game.now())
        }
    }

    /// Adds the bot's steering from the playhead, which is at the end of the recording, up to `until`.
    fn record_bot(&mut self, until: Micros) {
        let Some(skill) = self.skill else { return };
        let (mut game, Replay { inputs, seed, .. }) = (self.head.game.clone(), &mut self.recording);
        let bot = self.bot.get_or_insert_with(|| Bot::new(skill, &game, *seed));
        let mut note = |t, direction| inputs.push(Input { t, action: Action::Steer(direction) });
        while bot.step(&mut game, until, &mut (), &mut note) {}
    }

    fn drop_later(&mut self, is_dropped: impl Fn(&Action) -> bool) {
        let later = self.recording.inputs.split_off(self.head.applied);
        self.recording.inputs.extend(later.into_iter().filter(|input| !is_dropped(&input.action)));
    }

    fn insert(&mut self, action: Action) {
        let input = Input { t: self.now(), action };
        self.recording.inputs.insert(self.head.applied, input);
        self.resimulate();
    }

    /// Works out again all that follows the playhead, after the inputs from there on have changed.
    fn resimulate(&mut self) {
        let now = self.now();
        (self.bot, self.unedited) = (None, None);
        self.keyframes.cut(now);
        self.deaths.0.retain(|death| death.t < now);
        self.head.play_through(now, &self.recording.inputs, &mut self.deaths);
        let head = self.head.clone();
        self.record_to_end();
        self.head = head;
    }

    /// Plays from the playhead, past which nothing is worked out yet, to the end of the recording.
    fn record_to_end(&mut self) {
        let Replay { inputs, end, .. } = &self.recording;
        while self.keyframes.next_due() <= *end {
            self.head.play_before(self.keyframes.next_due(), inputs, &mut self.deaths);
            if self.head.game.outcome().is_some() {
                break;
            }
            self.keyframes.push(&self.head);
        }
        self.head.play_through(*end, inputs, &mut self.deaths);
        self.finish = self.head.game.outcome().map(|_| self.head.game.now());
    }
}
