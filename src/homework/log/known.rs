//! Which of our own searches a log's steps are, so far.

use sudoku_scope::grid::{Digit, Grid};
use sudoku_scope::search::{Action, DigitOrder, Method, Step, Stepper, Strategy};

use super::{
    forced::{bit, legal_bits},
    stack::Stack,
};

pub(super) struct Known {
    chosen: Method,
    /// Each searches for all solutions. The chosen one is first, while it lasts.
    searches: Vec<Stepper>,
    /// The first step that is not the chosen search's.
    pub parted_at: Option<u64>,
}

impl Known {
    pub fn new(puzzle: &Grid, chosen: Method, first_steps: &[Step]) -> Self {
        let mut orders = vec![chosen.digits, DigitOrder::Ascending, DigitOrder::Descending];
        orders.extend(order_shown(puzzle, first_steps));
        orders.dedup();
        let strategies = || {
            [chosen.strategy]
                .into_iter()
                .chain(Strategy::ALL.iter().copied().filter(move |&it| it != chosen.strategy))
        };
        let methods = orders.into_iter().flat_map(|order| {
            strategies().map(move |it| Method::from(it).with_digits(order).with_all(true))
        });
        let searches =
            methods.filter_map(|method| Stepper::with_method(puzzle, method).ok()).collect();
        Self { chosen, searches, parted_at: None }
    }

    pub fn follow(&mut self, step: Step, number: u64) {
        self.searches.retain_mut(|search| search.next() == Some(step));
        let has_gone_on = |search: &Stepper| {
            !self.chosen.all && step.action == Action::Remove && search.moment().solutions() > 0
        };
        let is_chosen = |search: &Stepper| {
            search.moment().method() == self.chosen.with_all(true) && !has_gone_on(search)
        };
        if self.parted_at.is_none() && !self.searches.first().is_some_and(is_chosen) {
            self.parted_at = Some(number);
        }
    }

    pub fn is_start_of_any(&self) -> bool {
        !self.searches.is_empty()
    }

    /// The step that a search which the log follows would take next.
    pub fn next_step(&self) -> Option<Step> {
        self.searches.first()?.clone().next()
    }

    /// The search that the log is the whole of. Its last removals may be left out.
    pub fn whole(&self) -> Option<Method> {
        let whole = |search: &Stepper| {
            let moment = search.moment();
            let is_exhausted = search.clone().all(|step| step.action == Action::Remove);
            let is_at_first = moment.solutions() == 1 && moment.open_choice().is_none()
                || moment.solutions() == 0 && is_exhausted;
            let all = is_exhausted && (self.chosen.all || !is_at_first);
            (is_exhausted || is_at_first).then(|| moment.method().with_all(all))
        };
        self.searches.iter().find_map(whole)
    }
}

/// An order of the digits in which each placement is the first of its cell's untried legal ones.
fn order_shown(puzzle: &Grid, steps: &[Step]) -> Option<DigitOrder> {
    let mut stack = Stack::new(puzzle);
    // By digit, those that come later; and by level, those that were placed.
    let (mut later, mut tried) = ([0_u32; 26], vec![0]);
    for &Step { action, subject } in steps {
        if action == Action::Remove {
            (_, _) = (stack.pop(), tried.pop());
            continue;
        }
        let tried_here = tried.last_mut()?;
        *tried_here |= bit(subject.digit);
        later[usize::from(subject.digit.get())] |=
            legal_bits(&stack.board, subject.cell) & !*tried_here;
        tried.push(0);
        stack.push(subject);
    }
    let (mut left, mut order): (Vec<Digit>, _) = (puzzle.shape().digits().collect(), Vec::new());
    while !left.is_empty() {
        let is_next = |&digit: &Digit| {
            left.iter().all(|other| later[usize::from(other.get())] & bit(digit) == 0)
        };
        order.push(left.remove(left.iter().position(is_next)?).to_string());
    }
    order.join(",").parse().ok()
}
