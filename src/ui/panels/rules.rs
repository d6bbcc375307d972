//! The rules, drawn from the table of settings. Rare ones are folded away.

use egui::{
    Align, CollapsingHeader, ComboBox, DragValue, Layout, Response, RichText, Slider, SliderClamping, TextEdit, Ui,
};
use strum::VariantArray;

use crate::level::{GameKind, Group, Kind, Preset, SETTINGS, Setting, Tuning, Value};
use crate::ui::widgets::{self, named};

/// Shows the rules, and gives the label of any change made to them.
pub fn rules(ui: &mut Ui, tuning: &mut Tuning) -> Option<String> {
    let mut change = None;
    widgets::caption(ui, "Rules");
    row(ui, RichText::new("Preset"), "Sets every speed and rule at once", |ui| {
        let list =
            ComboBox::from_id_salt("preset").height(320.0).selected_text(&tuning.preset.name).show_ui(ui, |ui| {
                for preset in Preset::all() {
                    if ui.selectable_label(preset == tuning.preset, &preset.name).clicked() {
                        tuning.set_preset(preset);
                        change = Some(format!("Use the {} preset", preset.name));
                    }
                }
            });
        named(list.response, "Preset");
    });
    let is_snake = tuning.rules.game == GameKind::Snake;
    for &group in Group::VARIANTS.iter().filter(|&&group| group == Group::Basics || (group == Group::Snake) == is_snake)
    {
        let mut settings = |ui: &mut Ui| {
            for setting in SETTINGS.iter().filter(|setting| setting.group == group) {
                if setting_row(ui, setting, tuning) {
                    change = Some(format!("Change {}", setting.key.replace('_', " ")));
                }
            }
        };
        if group == Group::Basics {
            settings(ui);
        } else {
            CollapsingHeader::new(group.to_string()).show(ui, settings);
        }
    }
    change
}

fn row(ui: &mut Ui, label: RichText, help: &str, control: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.label(label).on_hover_text(help);
        ui.with_layout(Layout::right_to_left(Align::Center), control);
    });
}

fn setting_row(ui: &mut Ui, setting: &Setting, tuning: &mut Tuning) -> bool {
    let old = (setting.get)(&tuning.rules);
    let is_own = old != (setting.get)(&tuning.preset.rules);
    let label =
        RichText::new(setting.label).color(if is_own { ui.visuals().warn_fg_color } else { ui.visuals().text_color() });
    let help =
        if is_own { format!("{}\nThis differs from the preset.", setting.help) } else { setting.help.to_owned() };
    let mut value = old.clone();
    row(ui, label, &help, |ui| drop(named(control(ui, setting, &mut value), setting.label).on_hover_text(&help)));
    (setting.set)(&mut tuning.rules, value.clone());
    value != old
}

fn control(ui: &mut Ui, setting: &Setting, value: &mut Value) -> Response {
    let field = |number, least: f64, most: f64| {
        DragValue::new(number).range(least..=most).clamp_existing_to_range(false).update_while_editing(false)
    };
    match (value, setting.kind) {
        (Value::Flag(flag), _) => ui.checkbox(flag, ""),
        (Value::Choice(chosen), Kind::Choice(names)) => {
            ComboBox::from_id_salt(setting.key).show_index(ui, chosen, names.len(), |index| names[index])
        }
        (Value::Number(number), Kind::Number(least, most)) if most < 1.0 => {
            ui.weak(format!("{number:.2}"));
            ui.spacing_mut().slider_width = 110.0;
            ui.add(Slider::new(number, least..=most).show_value(false).clamping(SliderClamping::Edits).max_decimals(2))
        }
        (Value::Number(number), Kind::Number(least, most)) => {
            ui.add(field(number, least, most).speed(0.01).max_decimals(3))
        }
        (Value::Number(number), Kind::Whole(least, most)) => {
            ui.add(field(number, least, most).speed(0.2).max_decimals(0))
        }
        (Value::List(list), Kind::List(least, most)) => list_field(ui, setting.key, list, least..=most),
        (value, kind) => unreachable!("the setting {} is declared as {kind:?} and holds {value:?}", setting.key),
    }
}

/// Numbers parted by commas. The text is the user's while they type, and counts whenever it is a valid list.
fn list_field(ui: &mut Ui, key: &str, list: &mut Vec<f64>, range: std::ops::RangeInclusive<f64>) -> Response {
    let id = egui::Id::unique(("list", key));
    let tidy = || list.iter().map(|number| ((number * 1e3).round() / 1e3).to_string()).collect::<Vec<_>>().join(", ");
    let draft = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut text = draft.unwrap_or_else(tidy);
    let parse = |text: &str| -> Option<Vec<f64>> {
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        words.map(|word| word.parse().ok().filter(|number| range.contains(number))).collect()
    };
    let colour = if parse(&text).is_some() { ui.visuals().text_color() } else { ui.visuals().error_fg_color };
    let response = ui.add(
        TextEdit::singleline(&mut text)
            .id(id)
            .hint_text("none")
            .text_color(colour)
            .desired_width(ui.available_width().min(150.0)),
    );
    if let Some(parsed) = parse(&text).filter(|_| response.changed()) {
        *list = parsed;
    }
    ui.data_mut(|data| data.insert_temp(id, text));
    response
}
