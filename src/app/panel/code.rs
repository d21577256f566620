//! The algorithm as pseudocode, with the line of the last step lit and its values filled in.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use sudoku_scope::search::{Action, DigitOrder, Frame, Need, Outcome, Strategy};

use super::{
    style::{self, SMALL},
    view::View,
    widgets::{action_segment, announce, fitted_text, height_of},
};
use crate::app::model::{Lane, actions};
use crate::lesson::{explain::briefly_within, words::grouped};

const LINE_HEIGHT: f32 = 19.0;
const INDENT: f32 = 13.0;

/// What a line does, which decides when it is lit and which value it shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Start,
    Choose,
    Option,
    Place,
    Deeper,
    Remove,
    Count,
    Found,
    Succeed,
    Fail,
    Other,
}

/// `CHOICE`, `OPTION`, `RULE` and `ORDER` stand for the method's own words.
const RECURSIVE: &[(u8, &str, Part)] = &[
    (0, "function solve():", Part::Start),
    (1, "if the board is full: return true", Part::Succeed),
    (1, "CHOICE = RULE", Part::Choose),
    (1, "for each OPTION, ORDER:", Part::Option),
    (2, "if OPTION is legal:", Part::Other),
    (3, "place OPTION", Part::Place),
    (3, "if solve(): return true", Part::Deeper),
    (3, "remove OPTION", Part::Remove),
    (3, "backtracks += 1", Part::Count),
    (1, "return false", Part::Fail),
];

const LOOP: &[(u8, &str, Part)] = &[
    (0, "stack = empty", Part::Start),
    (0, "CHOICE = RULE", Part::Other),
    (0, "while the board is not full:", Part::Other),
    (1, "if CHOICE has a next legal OPTION:", Part::Option),
    (2, "place it; push (CHOICE, OPTION)", Part::Place),
    (2, "CHOICE = RULE", Part::Deeper),
    (1, "else if stack is empty: return false", Part::Fail),
    (1, "else:", Part::Other),
    (2, "pop (CHOICE, OPTION); remove it", Part::Remove),
    (2, "backtracks += 1", Part::Count),
    (0, "return true", Part::Succeed),
];

const RECURSIVE_FOR_ALL: &[(u8, &str, Part)] = &[
    (0, "function solve():", Part::Start),
    (1, "if the board is full: count it; return", Part::Found),
    (1, "CHOICE = RULE", Part::Choose),
    (1, "for each OPTION, ORDER:", Part::Option),
    (2, "if OPTION is legal:", Part::Other),
    (3, "place OPTION", Part::Place),
    (3, "solve()", Part::Deeper),
    (3, "remove OPTION", Part::Remove),
    (3, "backtracks += 1", Part::Count),
    (1, "return", Part::Succeed),
];

const LOOP_FOR_ALL: &[(u8, &str, Part)] = &[
    (0, "stack = empty", Part::Start),
    (0, "CHOICE = RULE", Part::Other),
    (0, "repeat:", Part::Other),
    (1, "if CHOICE has a next legal OPTION:", Part::Option),
    (2, "place it; push (CHOICE, OPTION)", Part::Place),
    (2, "if the board is full: count it", Part::Found),
    (2, "CHOICE = RULE", Part::Deeper),
    (1, "else if stack is empty: return", Part::Succeed),
    (1, "else:", Part::Other),
    (2, "pop (CHOICE, OPTION); remove it", Part::Remove),
    (2, "backtracks += 1", Part::Count),
];

pub(super) fn show(ui: &mut Ui, view: &View, lane: &Lane) {
    let as_loop = view.settings.shown.code_as_loop;
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = height_of(ui, view, 22.0);
        action_segment(ui, view, !as_loop, &actions::AS_RECURSION);
        action_segment(ui, view, as_loop, &actions::AS_LOOP);
    });
    let (moment, method) = (lane.moment(), lane.method());
    let active = match (moment.outcome(), moment.last_step().map(|step| step.action)) {
        _ if method.all && moment.open_choice().is_none() => Part::Found,
        (Outcome::Solved, _) => Part::Succeed,
        (Outcome::Unsolvable, _) if method.all => Part::Succeed,
        (Outcome::Unsolvable, _) => Part::Fail,
        (_, None) => Part::Start,
        (_, Some(Action::Place)) => Part::Place,
        (_, Some(Action::Remove)) => Part::Remove,
    };
    let [choice, option, rule] = words_of(method.strategy);
    let order = match method.digits {
        DigitOrder::Ascending => "in order",
        DigitOrder::Descending => "largest first",
        _ => "in the chosen order",
    };
    let lines = [[RECURSIVE, LOOP], [RECURSIVE_FOR_ALL, LOOP_FOR_ALL]][usize::from(method.all)]
        [usize::from(as_loop)];
    ui.spacing_mut().item_spacing.y = 0.0;
    for &(indent, template, part) in lines {
        let (rect, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), LINE_HEIGHT), Sense::hover());
        let lit = part == active && !view.solver.is_too_fast_to_follow();
        let (tile, accent) = match active {
            Part::Remove | Part::Fail => (view.theme.backtracked_tile, view.theme.backtracked),
            _ => (view.theme.placed_tile, view.theme.placed),
        };
        if lit {
            ui.painter().rect_filled(rect, 3, tile);
            ui.painter().rect_filled(
                Rect::from_min_size(rect.min, vec2(3.0, LINE_HEIGHT)),
                1,
                accent,
            );
        }
        let value = value_of(part, active, view, lane).unwrap_or_default();
        let value_colour = if lit { accent } else { view.theme.placed };
        let value_rect = ui.painter().text(
            rect.right_center() - vec2(5.0, 0.0),
            Align2::RIGHT_CENTER,
            &value,
            style::bold(SMALL),
            value_colour.into(),
        );
        let text = template
            .replace("CHOICE", choice)
            .replace("OPTION", option)
            .replace("RULE", rule)
            .replace("ORDER", order);
        let left = rect.left() + 8.0 + INDENT * f32::from(indent);
        fitted_text(
            ui,
            pos2(left, rect.center().y),
            Align2::LEFT_CENTER,
            &text,
            style::regular(13.0),
            view.theme.text,
            value_rect.left() - left - 4.0,
        );
        announce(
            ui,
            rect,
            (template, indent),
            format!("{}{text} {value}", if lit { "Now: " } else { "" }).trim_end(),
        );
    }
}

fn words_of(strategy: Strategy) -> [&'static str; 3] {
    match strategy {
        Strategy::Columns => ["cell", "digit", "first empty, by columns"],
        Strategy::Forward => ["cell", "digit", "a stuck cell, or the first"],
        Strategy::Fewest => ["cell", "digit", "one with fewest digits"],
        Strategy::Cover => ["need", "move", "one with fewest moves"],
        _ => ["cell", "digit", "first empty cell"],
    }
}

fn value_of(part: Part, active: Part, view: &View, lane: &Lane) -> Option<String> {
    let (moment, symbols) = (lane.moment(), view.document.symbols());
    let frame = if active == Part::Remove { moment.open_choice() } else { moment.stack().last() };
    let subject = frame.and_then(Frame::current_move);
    match part {
        Part::Choose => Some(match frame?.need() {
            Need::DigitFor(cell) => cell.to_string(),
            Need::PlaceFor(digit, house) => {
                format!("{} {}", symbols.of(digit), briefly_within(house))
            }
        }),
        Part::Option if lane.method().strategy != Strategy::Cover => {
            Some(symbols.of(subject?.digit).to_owned())
        }
        Part::Place | Part::Remove if part == active => Some(symbols.of_move(subject?)),
        Part::Deeper => Some(format!("depth {}", moment.stack().len())),
        Part::Count => Some(grouped(moment.backtracks())),
        Part::Found => Some(grouped(moment.solutions())),
        _ => None,
    }
}
