//! The starts and speeds that an export carries as constants. They stand in for a tuning file where there is none.

use super::{Entry, TuningFile};
use crate::format::read::Located;
use crate::format::{Layout, Meaning};
use crate::level::{MAX_GHOSTS, Pos, Speed};

impl TuningFile {
    /// What the constants in `text` say, if it has them as an export writes them and they are about the maze `found`.
    pub(in crate::format) fn in_code(text: &str, extension: &str, found: &Located) -> Option<Self> {
        if !Layout::for_extension(extension).carries_constants() || found.mazes > 1 {
            return None;
        }
        let mut lines = text.lines().filter(|line| line.contains("stepMs") || line.contains("step_ms"));
        let mut player = actor(lines.find(|line| line.contains("PLAYER") || line.contains("\"player\""))?)?;
        let ghosts: Vec<Entry> = lines.map_while(actor).take(MAX_GHOSTS).collect();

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

/// Reads a line such as `{ name: "Red", x: 3, y: 1, stepMs: 166.667 },`.
fn actor(line: &str) -> Option<Entry> {
    let literal = line.get(line.find('{')? + 1..line.rfind('}')?)?;
    // From the right, since only the name may have commas in it.
    let mut fields = literal.rsplitn(4, ',').filter_map(|field| field.split_once(':'));
    let mut value = |names: &[&str]| {
        fields.next().filter(|(key, _)| names.contains(&key.trim_matches([' ', '"']))).map(|(_, value)| value.trim())
    };
    let speed = match value(&["stepMs", "step_ms"])?.trim_start_matches("Some(").trim_end_matches(')') {
        "null" | "None" => Speed(0.0),
        ms => speed_of(ms.parse().ok().filter(|&ms| ms > 0.0)?),
    };
    let (y, x) = (value(&["y"])?.parse().ok()?, value(&["x"])?.parse().ok()?);
    let name = value(&["name"]).and_then(|name| serde_json::from_str(name).ok());
    Some(Entry { name, start: Some(Pos::new(x, y)), speed: Some(speed), ..Entry::default() })
}

/// 133.333 ms is 7.5 tiles a second, not 7.50002.
fn speed_of(step_ms: f64) -> Speed {
    let exact = Speed(Speed::from_step_ms(step_ms).0.clamp(*Speed::RANGE.start(), *Speed::RANGE.end()));
    let round = Speed((exact.0 * 100.0).round() / 100.0);
    if round.period_us() == exact.period_us() { round } else { exact }
}
