//! The bar on which a learner answers, or chooses a move by hand.

use bevy_egui::egui::{Button, RichText, Ui, vec2};

use super::{
    rows, style,
    view::View,
    widgets::{act, named, primary},
};
use crate::app::model::{Round, Teach, actions};
use crate::lesson::quiz::ROUND;

const PRESENTED_SIZE: f32 = 22.0;

pub(super) fn is_needed(view: &View) -> bool {
    view.lesson.keeps_secrets() || view.lesson.is_choosing()
}

/// Takes the place of the playback controls.
pub(super) fn bar(ui: &mut Ui, view: &View) {
    ui.horizontal(|ui| {
        let size = if view.settings.shown.presentation { PRESENTED_SIZE } else { style::BODY };
        ui.style_mut().override_font_id = Some(style::regular(size));
        let title = match view.lesson.round() {
            _ if view.lesson.tour.is_some() => String::new(),
            Some(round) if !round.is_over() => {
                format!("Question {} of {}", round.asked, ROUND.len())
            }
            Some(_) => "The round is over".to_owned(),
            None => "What if…".to_owned(),
        };
        ui.colored_label(view.theme.muted, title);
        rows::at_the_right(ui, |ui| {
            view.lesson.round().inspect(|round| go_on(ui, view, round));
            act(ui.button(actions::STOP.label), view, &actions::STOP);
        });
    });
    let (symbols, shape) = (view.document.symbols(), view.document.grid().shape());
    let per_row = f32::from(shape.size()).min((ui.available_width() / 36.0).floor().max(1.0));
    let width = (ui.available_width() / per_row - 4.0).floor().clamp(8.0, 64.0);
    let digits: Vec<_> = shape.digits().collect();
    for row in digits.chunks(per_row as usize) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 0.0;
            ui.add_space(((ui.available_width() - per_row * (width + 4.0)) / 2.0).max(0.0));
            for &digit in row {
                let symbol = symbols.of(digit);
                let key = Button::new(RichText::new(symbol).font(style::bold(18.0)))
                    .min_size(vec2(width, 40.0));
                if named(
                    ui.add_enabled(view.lesson.wants_a_digit(), key),
                    &format!("Choose {symbol}"),
                    symbol,
                ) {
                    view.send(Teach::Digit(digit));
                }
            }
        });
    }
}

fn go_on(ui: &mut Ui, view: &View, round: &Round) {
    if round.is_over() {
        return act(ui.add(primary(view, RichText::new("Another round"))), view, &actions::PREDICT);
    }
    let (button, name) = match round.open_question() {
        Some(_) => (Button::new("Reveal"), "Reveal the answer"),
        None => (primary(view, RichText::new("Next")), "Next question"),
    };
    if named(ui.add(button), name, "→") {
        view.send(actions::STEP.command.clone());
    }
}
