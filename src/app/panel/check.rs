//! Checking a student's own solver, by its count or by its log.

use bevy_egui::egui::{FontId, Label, RichText, ScrollArea, Ui};
use sudoku_scope::grid::Symbols;
use sudoku_scope::search::Step;

use super::{
    style::{self, BODY, SMALL},
    view::View,
    widgets::{act, muted, named, number_field},
};
use crate::app::model::{Command, Transport, Verdict, actions};
use crate::homework::{CountVerdict, LogVerdict};
use crate::lesson::words::grouped;

pub(super) fn show(ui: &mut Ui, view: &View) {
    ui.horizontal(|ui| {
        ui.label("Your count");
        if let Some(count) = number_field(ui, view, "Your solver's count", None, 90.0) {
            view.send(Command::CheckCount(count));
        }
        act(ui.button(actions::LOAD_LOG.label), view, &actions::LOAD_LOG);
    });
    match view.checker.verdict() {
        Some(Verdict::Count(verdict)) => count(ui, view, verdict),
        Some(Verdict::Log(verdict)) => log(ui, view, verdict),
        None if view.checker.is_busy() => _ = ui.label(muted(view, "Checking…")),
        None => {
            ui.label(muted(view, "Type the number that your own solver prints, and press Enter to learn what it counts."));
            ui.label(muted(view, "Or have it print each move, as in “place 0 2 2”, and load that log to see where it first goes another way."));
        }
    }
}

/// The verdicts quote names for a terminal, with marks that would look like accents here.
fn prose(text: &str) -> RichText {
    RichText::new(text.replace('`', ""))
}

fn headline(ui: &mut Ui, view: &View, text: &str, is_correct: bool) {
    let colour = if is_correct { view.theme.solved } else { view.theme.backtracked };
    ui.label(prose(text).font(style::bold(BODY)).color(colour));
}

fn count(ui: &mut Ui, view: &View, verdict: &CountVerdict) {
    if let Some((finding, details)) = verdict.lines.split_first() {
        headline(ui, view, finding, verdict.is_correct);
        details.iter().for_each(|line| _ = ui.label(prose(line).size(SMALL)));
    }
    if let Some(table) = &verdict.table {
        ScrollArea::horizontal().show(ui, |ui| {
            ui.add(Label::new(RichText::new(table).font(FontId::monospace(11.0))).extend())
        });
    }
}

fn log(ui: &mut Ui, view: &View, verdict: &LogVerdict) {
    headline(ui, view, &verdict.summary, verdict.difference.is_none());
    if let Some(difference) = &verdict.difference {
        let expected = difference.expected.map(|step| in_words(step, view.document.symbols()));
        ui.label(format!(
            "Your solver: {}",
            difference.logged_in_words.as_deref().unwrap_or("nothing more")
        ));
        ui.label(format!("The search: {}", expected.as_deref().unwrap_or("nothing more")));
        ui.label(prose(&difference.cause).size(SMALL));
        if let Some(line) = &difference.line {
            ui.label(muted(view, format!("Line {}: {}", grouped(line.number), line.text)));
        }
        if named(ui.button("Go there"), "Go to the first difference", "") {
            view.send(Transport::GoTo(difference.step));
        }
    }
    ui.label(muted(view, &verdict.reading));
}

fn in_words(step: Step, symbols: Symbols) -> String {
    format!("{} {}", step.action, symbols.of_move(step.subject))
}
