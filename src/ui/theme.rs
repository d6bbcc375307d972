//! The window's colours and spacing. The maze's own colours are in `picture`.

use egui::{Color32, CornerRadius, Stroke, TextStyle, Theme, vec2};

use crate::level::Colour;

pub const PANEL: Color32 = Color32::from_rgb(0x1b, 0x1e, 0x2b);
pub const CARD: Color32 = Color32::from_rgb(0x24, 0x28, 0x39);
pub const STAGE: Color32 = Color32::from_rgb(0x12, 0x14, 0x1e);
pub const TEXT: Color32 = Color32::from_rgb(0xdd, 0xe1, 0xee);
pub const MUTED: Color32 = Color32::from_rgb(0x96, 0x9d, 0xb6);
pub const ACCENT: Color32 = Color32::from_rgb(0x3f, 0x63, 0xe0);
pub const DANGER: Color32 = Color32::from_rgb(0xff, 0x6b, 0x72);
pub const WARNING: Color32 = Color32::from_rgb(0xff, 0xc4, 0x5c);
pub const GRID_LINE: Color32 = Color32::from_rgba_premultiplied(12, 13, 18, 18);
pub const VEIL: Color32 = Color32::from_rgba_premultiplied(14, 16, 26, 232);

pub fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn install(ctx: &egui::Context) {
    ctx.set_theme(Theme::Dark);
    // Ctrl+Plus, Minus and 0 zoom the maze, not the interface.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.style_mut_of(Theme::Dark, |style| {
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(7.0, 3.0);
        style.spacing.interact_size.y = 20.0;
        style.spacing.slider_rail_height = 5.0;
        style.interaction.selectable_labels = false;
        style.text_styles.entry(TextStyle::Small).and_modify(|font| font.size = 11.0);
        style.text_styles.entry(TextStyle::Heading).and_modify(|font| font.size = 17.0);
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, CARD, STAGE);
        (visuals.selection.bg_fill, visuals.selection.stroke) = (ACCENT, Stroke::new(1.0, Color32::WHITE));
        (visuals.weak_text_color, visuals.warn_fg_color, visuals.error_fg_color) = (Some(MUTED), WARNING, DANGER);
        visuals.slider_trailing_fill = true;
        let line = Color32::from_rgb(0x31, 0x36, 0x4c);
        visuals.window_stroke.color = line;
        let widgets = &mut visuals.widgets;
        (widgets.noninteractive.bg_stroke.color, widgets.noninteractive.fg_stroke.color) = (line, TEXT);
        widgets.inactive.fg_stroke.color = TEXT;
        let lighter = Color32::from_rgb(0x42, 0x49, 0x66);
        let fills = [
            (&mut widgets.inactive, Color32::from_rgb(0x34, 0x3a, 0x52)),
            (&mut widgets.hovered, lighter),
            (&mut widgets.active, lighter),
            (&mut widgets.open, lighter),
        ];
        for (widget, fill) in fills {
            (widget.bg_fill, widget.weak_bg_fill, widget.corner_radius) = (fill, fill, CornerRadius::same(4));
        }
    });
}
