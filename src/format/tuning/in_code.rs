//! The starts and speeds that an export carries as constants. They stand in for a tuning file where there is none.

use std::collections::HashMap;

use super::{Entry, TuningFile};
use crate::format::layout::lexer::{Kind, Lexer, Token};
use crate::format::read::Located;
use crate::format::{Layout, Meaning};
use crate::level::{MAX_GHOSTS, Pos, Speed};

type Fields<'a> = HashMap<&'a str, &'a str>;

const STEP_KEYS: [&str; 2] = ["stepMs", "step_ms"];

impl TuningFile {
    /// A quick look that rules out most texts, before their maze is read for [`Self::in_code`].
    pub(in crate::format) fn may_be_in_code(text: &str, extension: &str) -> bool {
        Layout::for_extension(extension).carries_constants() && STEP_KEYS.iter().any(|key| text.contains(key))
    }

    /// What the constants in `text` say, if it has those of an export and they are about the maze `found`.
    pub(in crate::format) fn in_code(text: &str, extension: &str, found: &Located) -> Option<Self> {
        if found.mazes > 1 || !Self::may_be_in_code(text, extension) {
            return None;
        }
        // The maze itself is passed over, since it is most of the text.
        let tokens = || {
            let maze = found.block.span();
            [0..maze.start, maze.end..text.len()].into_iter().flat_map(|part| Lexer::new(text, part, extension == "py"))
        };
        let [player, ghosts] = if extension == "json" { ["player", "ghosts"] } else { ["PLAYER", "GHOSTS"] };
        let mut player = objects(text, tokens(), player, Some(ghosts)).first().and_then(actor)?;
        let ghosts: Vec<Entry> = objects(text, tokens(), ghosts, None).iter().map(actor).collect::<Option<_>>()?;
        if ghosts.is_empty() && player.speed == Some(found.target.dialect().preset().player_speed) {
            // Only the start is left, which may be a stand-in's and must not become the level's own.
            return None;
        }

        let (maze, marks) = (&found.maze, |meaning| found.target.spells(meaning));
        let starts: Vec<Pos> = ghosts.iter().filter_map(|ghost| ghost.start).collect();
        let is_inside = starts.iter().chain(&player.start).all(|&start| maze.grid.size().contains(start));
        let are_the_marked = starts.len() == maze.ghosts.len() && maze.ghosts.iter().all(|mark| starts.contains(mark));
        player.start.take_if(|_| marks(Meaning::Player));
        player.speed.take_if(|speed| speed.0 == 0.0);
        (is_inside && (are_the_marked || !marks(Meaning::Ghost))).then(|| Self {
            player,
            ghosts: Some(ghosts),
            ..Self::default()
        })
    }
}

/// The objects of the first constant called `name`, such as `{ name: "Red", x: 3, y: 1, stepMs: 160 }`, up to the end
/// of its list or the word `next`. A field whose value is an expression is left out.
fn objects<'a>(text: &'a str, tokens: impl Iterator<Item = Token>, name: &str, next: Option<&str>) -> Vec<Fields<'a>> {
    let (mut objects, mut fields) = (Vec::new(), Fields::new());
    let (mut has_begun, mut key, mut value, mut last) = (false, None, Vec::new(), "");
    for Token { kind, span } in tokens {
        let word = &text[if let Kind::Text(string) = &kind { string.inside.clone() } else { span }];
        match (kind, word) {
            (Kind::Stop, ":" | "=") if !has_begun => has_begun = last == name,
            _ if !has_begun => {}
            (Kind::Stop, ":") => (key, value) = (Some(last), Vec::new()),
            (Kind::Open, "{") => key = None,
            (Kind::Open, "(") | (Kind::Close, ")") | (Kind::Other, "Some") => {}
            (Kind::Comma, _) | (Kind::Close, "}") => {
                if let (Some(key), &[value]) = (key.take(), &value[..]) {
                    fields.insert(key, value);
                }
                objects.extend((word == "}").then(|| std::mem::take(&mut fields)));
            }
            (Kind::Close, "]") if !objects.is_empty() || last == "[" => break,
            _ if key.is_some() => value.push(word),
            _ if Some(word) == next => break,
            _ => {}
        }
        last = word;
        if objects.len() == MAX_GHOSTS {
            break;
        }
    }
    objects
}

fn actor(fields: &Fields) -> Option<Entry> {
    let speed = match *STEP_KEYS.iter().find_map(|key| fields.get(key))? {
        "null" | "None" => Speed(0.0),
        ms => speed_of(ms.parse().ok().filter(|&ms| ms > 0.0)?),
    };
    let whole = |key| fields.get(key)?.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
    let [x, y] = ["x", "y"].map(|key| Some(whole(key)? as i32));
    let unescaped = |name: &&str| serde_json::from_str(&format!("\"{name}\"")).unwrap_or_else(|_| (*name).to_owned());
    let name = fields.get("name").map(unescaped);
    Some(Entry { name, start: Some(Pos::new(x?, y?)), speed: Some(speed), ..Entry::default() })
}

/// 133.333 ms is 7.5 tiles a second, not 7.50002.
fn speed_of(step_ms: f64) -> Speed {
    let exact = Speed(Speed::from_step_ms(step_ms).0.clamp(*Speed::RANGE.start(), *Speed::RANGE.end()));
    let round = Speed((exact.0 * 100.0).round() / 100.0);
    if round.period_us() == exact.period_us() { round } else { exact }
}
