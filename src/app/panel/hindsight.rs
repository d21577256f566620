//! The first wrong move in words, with a button to go to its removal.

use bevy_egui::egui::{Align, Layout, RichText, Ui, vec2};

use super::{
    style::SMALL,
    view::View,
    widgets::{height_of, muted, named},
};
use crate::app::model::{End, Jump, Mistake, Transport};
use crate::lesson::words::counted;

const HEIGHT: f32 = 38.0;

pub(super) fn show(ui: &mut Ui, view: &View) {
    let hindsight = &view.analyses.hindsight;
    let height = height_of(ui, view, HEIGHT);
    ui.separator();
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.set_height(height);
            let text = match hindsight.mistake {
                Some(Mistake { level, subject, end }) => {
                    if named(ui.button("Go there"), "Go to the step that takes it back", "") {
                        view.send(Transport::Jump(Jump::Removal(level)));
                    }
                    let steps_until =
                        |step: u64| counted(step.saturating_sub(view.solver.step()), "step");
                    let cost = match end {
                        Some(End::RemovedAt(step)) => {
                            format!("Taken back in {}.", steps_until(step))
                        }
                        Some(End::After(step)) => {
                            format!("Stays for more than {}.", steps_until(step))
                        }
                        Some(End::Never) | None => String::new(),
                    };
                    let name = view.document.symbols().of_move(subject);
                    RichText::new(format!("{name} is already wrong.\n{cost}"))
                        .size(SMALL)
                        .color(view.theme.backtracked)
                }
                None if hindsight.is_certain => muted(view, "No move on the stack is wrong."),
                None => muted(view, "Which moves are wrong is not known yet."),
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(text));
        },
    );
}
