//! From key presses to requests.

use egui::text_selection::LabelSelectionState;
use egui::{Event, Key, KeyboardShortcut, Modifiers};

use super::command::{Command, EditCommand, HelpCommand, Pen, Request, TABLE};
use crate::edit::Ink;
use crate::level::Direction;

/// Takes the keys that mean something to the app out of this frame's input, in the order in which they were pressed.
/// While the user is `typing`, only the file commands are taken. With the `pen`, the arrows paint and do not steer.
pub fn take_keys(ctx: &egui::Context, typing: bool, pen: bool) -> Vec<Request> {
    let mut requests = Vec::new();
    let has_marked_text = ctx.plugin::<LabelSelectionState>().lock().has_selection();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            if has_marked_text && *event == Event::Copy {
                return true;
            }
            let allowed = |request: &Request| {
                !typing || matches!(request, Request::Run(Command::File(_) | Command::Help(HelpCommand::Search)))
            };
            pen_request(event)
                .filter(|_| pen)
                .or_else(|| request_for(event))
                .filter(allowed)
                .map(|request| requests.push(request))
                .is_none()
        });
    });
    if requests.iter().any(|request| matches!(request, Request::Steer(_) | Request::Pen(_))) {
        // egui has already read the arrow as a wish to move the focus.
        ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    requests
}

fn pen_request(event: &Event) -> Option<Request> {
    let &Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    let is_arrow = matches!(key, Key::ArrowUp | Key::ArrowLeft | Key::ArrowDown | Key::ArrowRight);
    Some(Request::Pen(match (key, positional(key)) {
        (_, Some(Request::Steer(direction))) if is_arrow && modifiers.shift => Pen::Draw(direction),
        (_, Some(Request::Steer(direction))) if is_arrow => Pen::Move(direction),
        (Key::Enter | Key::Space, _) => Pen::Click,
        (Key::Backspace, _) => Pen::Erase,
        _ => return None,
    }))
}

fn request_for(event: &Event) -> Option<Request> {
    match *event {
        Event::Copy => Some(Request::Run(Command::Edit(EditCommand::Copy))),
        Event::Cut => Some(Request::Run(Command::Edit(EditCommand::Cut))),
        Event::Paste(ref text) => Some(Request::Paste(text.clone())),
        Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
            // WASD and the digits go by position, so that they work on any keyboard layout.
            let by_position = modifiers.is_none().then(|| positional(physical_key.unwrap_or(key))).flatten();
            by_position.or_else(|| {
                // Some layouts need Shift for a sign or a digit; only with letters does it make another shortcut.
                let is_letter = key.name().len() == 1 && key.name().chars().all(char::is_alphabetic);
                let held = Modifiers { shift: modifiers.shift && is_letter, ..modifiers };
                let matches = |keys: &KeyboardShortcut| keys.logical_key == key && held.matches_exact(keys.modifiers);
                TABLE.iter().find(|entry| entry.keys.iter().any(matches)).map(|entry| Request::Run(entry.command))
            })
        }
        _ => None,
    }
}

fn positional(key: Key) -> Option<Request> {
    const DIGITS: [Key; 7] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7];
    Some(match key {
        Key::ArrowUp | Key::W => Request::Steer(Direction::Up),
        Key::ArrowLeft | Key::A => Request::Steer(Direction::Left),
        Key::ArrowDown | Key::S => Request::Steer(Direction::Down),
        Key::ArrowRight | Key::D => Request::Steer(Direction::Right),
        _ => Request::Ink(Ink::ALL[DIGITS.iter().position(|&digit| digit == key)?]),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_reaches_its_own_command() {
        for entry in TABLE {
            for keys in entry.keys {
                let (key, modifiers) = (keys.logical_key, keys.modifiers);
                let event = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
                assert!(
                    matches!(request_for(&event), Some(Request::Run(found)) if found == entry.command),
                    "{}",
                    entry.label
                );
            }
        }
    }
}
