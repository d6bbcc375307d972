//! The window's colours and spacing. The maze's own colours are in `picture`.

use egui::{Color32, CornerRadius, Stroke, TextStyle, Theme, vec2};

use crate::level::Colour;

// Mazes are drawn on a dark stage in both themes, and these are the colours for use on it.
pub const STAGE: Color32 = Color32::from_rgb(0x12, 0x14, 0x1e);
pub const TEXT: Color32 = Color32::from_rgb(0xdd, 0xe1, 0xee);
pub const MUTED: Color32 = Color32::from_rgb(0x96, 0x9d, 0xb6);
pub const ACCENT: Color32 = Color32::from_rgb(0x3f, 0x63, 0xe0);
pub const DANGER: Color32 = Color32::from_rgb(0xff, 0x6b, 0x72);
pub const WARNING: Color32 = Color32::from_rgb(0xff, 0xc4, 0x5c);
pub const GRID_LINE: Color32 = Color32::from_rgba_premultiplied(12, 13, 18, 18);
pub const CURVE: Color32 = Color32::from_rgb(0x5b, 0x82, 0xf5);
pub const PROPOSED: Color32 = Color32::from_rgba_premultiplied(30, 100, 55, 110);
pub const VEIL: Color32 = Color32::from_rgba_premultiplied(14, 16, 26, 232);

pub fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// The colours that differ between the themes.
struct Colours {
    panel: u32,
    card: u32,
    field: u32,
    line: u32,
    button: u32,
    hovered: u32,
    text: u32,
    muted: u32,
    warning: u32,
    danger: u32,
}

const DARK: Colours = Colours {
    panel: 0x1b1e2b,
    card: 0x242839,
    field: 0x12141e,
    line: 0x31364c,
    button: 0x343a52,
    hovered: 0x424966,
    text: 0xdde1ee,
    muted: 0x969db6,
    warning: 0xffc45c,
    danger: 0xff6b72,
};
const LIGHT: Colours = Colours {
    panel: 0xeef0f6,
    card: 0xffffff,
    field: 0xe3e6ef,
    line: 0xcdd2e0,
    button: 0xd9ddea,
    hovered: 0xc6ccdf,
    text: 0x1d2130,
    muted: 0x596079,
    warning: 0x965a00,
    danger: 0xc22532,
};

pub fn install(ctx: &egui::Context) {
    // Ctrl+Plus, Minus and 0 zoom the maze, not the interface.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    // What has many shapes leaves out those that are not in view. egui would go over each corner of a maze's to see.
    ctx.tessellation_options_mut(|options| options.coarse_tessellation_culling = false);
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
    ctx.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
}

fn dress(style: &mut egui::Style, colours: &Colours) {
    style.spacing.item_spacing = vec2(6.0, 5.0);
    style.spacing.button_padding = vec2(7.0, 3.0);
    style.spacing.interact_size.y = 20.0;
    style.spacing.slider_rail_height = 5.0;
    style.interaction.selectable_labels = false;
    style.text_styles.entry(TextStyle::Small).and_modify(|font| font.size = 11.0);
    style.text_styles.entry(TextStyle::Heading).and_modify(|font| font.size = 17.0);
    let (visuals, rgb) = (&mut style.visuals, |hex| colour(Colour::hex(hex)));
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
        (rgb(colours.panel), rgb(colours.card), rgb(colours.field));
    (visuals.selection.bg_fill, visuals.selection.stroke) = (ACCENT, Stroke::new(1.0, Color32::WHITE));
    (visuals.weak_text_color, visuals.warn_fg_color, visuals.error_fg_color) =
        (Some(rgb(colours.muted)), rgb(colours.warning), rgb(colours.danger));
    visuals.slider_trailing_fill = true;
    visuals.window_stroke.color = rgb(colours.line);
    let widgets = &mut visuals.widgets;
    (widgets.noninteractive.bg_stroke.color, widgets.noninteractive.fg_stroke.color) =
        (rgb(colours.line), rgb(colours.text));
    widgets.inactive.fg_stroke.color = rgb(colours.text);
    let lit = [&mut widgets.hovered, &mut widgets.active, &mut widgets.open].map(|widget| (widget, colours.hovered));
    for (widget, fill) in lit.into_iter().chain([(&mut widgets.inactive, colours.button)]) {
        (widget.bg_fill, widget.weak_bg_fill, widget.corner_radius) = (rgb(fill), rgb(fill), CornerRadius::same(4));
    }
}
