//! Journeys through the window, with no display.
#![cfg(feature = "app")]

mod difficulty;
mod driver;
mod gallery;
mod large;
mod monkey;
mod other_games;
mod painting;
mod playing;
mod saving;
mod sets;
mod tools;
