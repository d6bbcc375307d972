//! What is done to a game from outside, and playing a list of it back.

use std::sync::{Arc, Weak};

use crate::level::{Change, Direction};
use crate::sim::{Board, Game, Listener, Micros};

/// Something done to a game at an instant.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Input {
    pub t: Micros,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    Steer(Direction),
    Invincible(bool),
    /// A change to the level as the edits before it left it.
    Edit(Arc<Edit>),
}

#[derive(Debug)]
pub(super) struct Edit {
    pub change: Change,
    /// The board that it leads to, for as long as any game is on that.
    pub board: Weak<Board>,
}

impl PartialEq for Edit {
    fn eq(&self, other: &Self) -> bool {
        self.change == other.change
    }
}

impl Action {
    fn apply(&self, game: &mut Game, out: &mut impl Listener) {
        match self {
            Self::Steer(direction) => game.steer(*direction, out),
            Self::Invincible(on) => game.set_invincible(*on),
            Self::Edit(edit) => {
                let board = edit.board.upgrade().unwrap_or_else(|| {
                    let mut level = game.board().level().clone();
                    edit.change.apply(&mut level);
                    game.board().with(&level)
                });
                game.set_board(board, out);
            }
        }
    }
}

/// A game, and how far it has come through a list of inputs in order of time.
#[derive(Clone, Debug)]
pub(super) struct Playback {
    pub game: Game,
    /// How many of the inputs it has had.
    pub applied: usize,
}

impl Playback {
    pub fn new(game: Game) -> Self {
        Self { game, applied: 0 }
    }

    /// Plays up to `t`, and stops short of the inputs at that instant.
    pub fn play_before(&mut self, t: Micros, inputs: &[Input], out: &mut impl Listener) {
        self.apply_while(|input| input.t < t, inputs, out);
        self.game.advance(t, out);
    }

    /// Plays up to `t`, and takes the inputs at that instant too.
    pub fn play_through(&mut self, t: Micros, inputs: &[Input], out: &mut impl Listener) {
        self.apply_while(|input| input.t <= t, inputs, out);
        self.game.advance(t, out);
    }

    fn apply_while(&mut self, is_due: impl Fn(&Input) -> bool, inputs: &[Input], out: &mut impl Listener) {
        while let Some(input) = inputs.get(self.applied).filter(|input| is_due(input)) {
            self.game.advance(input.t, out);
            if self.game.outcome().is_some() {
                return;
            }
            input.action.apply(&mut self.game, out);
            self.applied += 1;
        }
    }
}
