//! A round of predictions.

use sudoku_scope::{grid::Symbols, search::Stepper};

use crate::lesson::{
    explain::Rejection,
    quiz::{Answer, Question, ROUND},
};

pub struct Round {
    /// `None` once the round is over.
    question: Option<Question>,
    /// `Some(None)` once it has been revealed without an answer.
    reply: Option<Option<Answer>>,
    pub asked: usize,
    answered: usize,
    right: usize,
}

impl Round {
    /// `None` if nothing is left to ask.
    pub fn start(from: &Stepper, symbols: Symbols) -> Option<Self> {
        let question = Some(Question::next(from, None, symbols)?);
        Some(Self { question, reply: None, asked: 1, answered: 0, right: 0 })
    }

    pub fn open_question(&self) -> Option<&Question> {
        self.question.as_ref().filter(|_| self.reply.is_none())
    }

    pub fn is_over(&self) -> bool {
        self.question.is_none()
    }

    /// Whether the answer on show was right.
    pub fn was_right(&self) -> Option<bool> {
        Some(self.question.as_ref()?.is_right(self.reply??))
    }

    /// What blocks the digit that was answered.
    pub fn rejection(&self) -> Option<Rejection> {
        self.question.as_ref()?.rejection_of(self.reply??)
    }

    /// Where the playhead belongs. It waits for a blocked answer to be shown on its own board.
    pub fn step(&self) -> Option<u64> {
        Some(
            self.question.as_ref()?.step
                + u64::from(self.reply.is_some() && self.rejection().is_none()),
        )
    }

    pub fn reply(&mut self, answer: Option<Answer>) {
        if self.open_question().is_some() {
            self.reply = Some(answer);
            self.answered += usize::from(answer.is_some());
            self.right += usize::from(self.was_right() == Some(true));
        }
    }

    /// `here` is at the last question's step, or the one after it.
    pub fn ask_next(&mut self, here: &Stepper, symbols: Symbols) {
        let mut from = here.clone();
        from.advance(
            self.question
                .as_ref()
                .map_or(0, |last| (last.step + 1).saturating_sub(here.moment().step())),
        );
        self.question =
            ROUND.get(self.asked).and_then(|&topic| Question::next(&from, Some(topic), symbols));
        (self.reply, self.asked) = (None, self.asked + usize::from(!self.is_over()));
    }

    pub fn words(&self, symbols: Symbols) -> String {
        match (&self.question, self.reply) {
            (Some(question), None) => question.wording(symbols),
            (Some(question), Some(answer)) => question.feedback(answer, symbols),
            (None, _) if self.answered == 0 => "That was the last question.".to_owned(),
            (None, _) => {
                let revealed = match self.asked - self.answered {
                    0 => String::new(),
                    count => format!(", with {count} more revealed"),
                };
                format!("Your score: {} of {}{revealed}.", self.right, self.answered)
            }
        }
    }
}
