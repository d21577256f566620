//! Checking a student's own solver, by its count or by its log.

use bevy_egui::egui::{Button, FontId, Id, Label, RichText, ScrollArea, Ui};
use clap::ValueEnum;
use egui_phosphor::regular as icon;

use super::{
    style::{self, BODY, SMALL},
    view::View,
    widgets::{act, menu, menu_entry, muted, named, number_field},
};
use crate::app::model::{self, Claim, Command, Transport, actions};
use crate::homework::{CountVerdict, Finding, Judgement, Measure, Verdict, WHAT_TO_PRINT};
use crate::lesson::words::{capitalised, grouped};
use crate::scene::Rgb;

pub(super) fn show(ui: &mut Ui, view: &View) {
    if let Some(Claim::Log(file)) = view.checker.claim() {
        ui.horizontal(|ui| {
            act(ui.button(actions::CLOSE_LOG.label), view, &actions::CLOSE_LOG);
            ui.add(Label::new(file.name()).truncate());
        });
    } else {
        ask(ui, view);
    }
    match view.checker.verdict() {
        Some(model::Verdict::Count(verdict)) => count(ui, view, verdict),
        Some(model::Verdict::Log(judgement)) => log(ui, view, judgement),
        None if view.checker.is_busy() => _ = ui.label(muted(view, "Checking…")),
        None => {
            ui.label(muted(view, "Type the number that your own solver prints, and press Enter to learn what it counts."));
            ui.label(muted(view, "Or have it print each move, as in “place 0 2 2”, and load that log to watch its search beside this one."));
        }
    }
}

fn ask(ui: &mut Ui, view: &View) {
    let id = Id::new("counter asked for");
    let mut counter: Measure = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let last =
        if let Some(&Claim::Count(count, _)) = view.checker.claim() { Some(count) } else { None };
    ui.horizontal_wrapped(|ui| {
        ui.label("Your count");
        let mut count = number_field(ui, view, "Your solver's count", last, 84.0);
        let button = Button::new(format!("{} {}", counter.label(), icon::CARET_DOWN));
        menu(ui, button, "The counter that the assignment asks for", |ui| {
            for &other in Measure::value_variants() {
                if menu_entry(ui, view, Some(other == counter), other.label(), "") {
                    (counter, count) = (other, last);
                }
            }
        });
        count.inspect(|&count| view.send(Command::Check(Some(Claim::Count(count, counter)))));
        act(ui.button(actions::LOAD_LOG.label), view, &actions::LOAD_LOG);
    });
    ui.data_mut(|data| data.insert_temp(id, counter));
}

/// The verdicts quote names for a terminal, with marks that would look like accents here.
fn prose(text: &str) -> RichText {
    let words = text.split('`').enumerate().map(|(position, part)| match part.split(' ').count() {
        4 if position % 2 == 1 => format!("“{part}”"),
        _ => part.to_owned(),
    });
    RichText::new(capitalised(&words.collect::<String>()))
}

fn headline(ui: &mut Ui, text: &str, colour: Rgb) {
    ui.label(prose(text).font(style::bold(BODY)).color(colour));
}

fn count(ui: &mut Ui, view: &View, verdict: &CountVerdict) {
    let (colour, advice) = match verdict.finding {
        Finding::Correct => (view.theme.solved, None),
        Finding::OtherSearch => {
            (view.theme.placed, Some("The Strategy menu chooses another search.".to_owned()))
        }
        Finding::Unknown => {
            (view.theme.backtracked, Some(format!("{WHAT_TO_PRINT} Then load that log here.")))
        }
        _ => (view.theme.backtracked, None),
    };
    if let Some((finding, details)) = verdict.lines.split_first() {
        headline(ui, finding, colour);
        details.iter().chain(&advice).for_each(|line| _ = ui.label(prose(line).size(SMALL)));
    }
    if let Some(table) = &verdict.table {
        ScrollArea::horizontal().show(ui, |ui| {
            ui.add(Label::new(RichText::new(table).font(FontId::monospace(11.0))).extend())
        });
    }
}

fn log(ui: &mut Ui, view: &View, judgement: &Judgement) {
    let (verdict, colour) = match (judgement.verdict, &judgement.spot) {
        (_, Some(spot)) => {
            (format!("A fault at step {}", grouped(spot.step)), view.theme.backtracked)
        }
        (Verdict::Same, _) => ("The same search".to_owned(), view.theme.solved),
        (Verdict::Sound, _) => ("Another search, with no fault".to_owned(), view.theme.placed),
        _ => ("The log does not say enough".to_owned(), view.theme.text),
    };
    ui.horizontal(|ui| {
        headline(ui, &verdict, colour);
        if let Some(spot) = &judgement.spot
            && named(ui.button("Go there"), "Go to the fault", "")
        {
            view.send(Transport::GoTo(spot.step));
        }
        if let Some(search) = judgement.search.filter(|&search| search != view.solver.method())
            && named(ui.button("Use it"), "Choose the search that the log follows", "")
        {
            view.send(Command::SetMethod(search));
        }
    });
    ui.label(prose(&judgement.message).size(SMALL));
    if let Some(spot) = &judgement.spot {
        ui.label(muted(view, format!("Line {}: {}", grouped(spot.line.number), spot.line.shown())));
    }
    judgement.styles.as_ref().inspect(|styles| _ = ui.label(muted(view, *styles)));
}
