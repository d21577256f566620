//! One depth-first search, in two forms: [`solve`] recurses, and a [`Stepper`] keeps its own
//! stack, so it can stop after any step and go back. `docs/search.md` defines it exactly.

mod choice;
mod detour;
mod generator;
mod index;
mod masks;
mod method;
mod moment;
mod order;
mod random;
mod recording;
mod recursive;
mod report;
mod rule;
mod setting;
mod stepper;
mod strategy;
mod survey;

pub use choice::{Choice, Frame, Need, Trial};
pub use generator::generate;
pub use index::{Goal, Index, Seek};
pub use method::Method;
pub use moment::Moment;
pub use order::{DigitOrder, OrderError, Permutation};
pub use recording::Recording;
pub use recursive::{solve, solve_watched};
pub use report::{Action, Counters, Outcome, Report, Step};
pub use stepper::Stepper;
pub use strategy::{Strategy, UnknownStrategy};
pub use survey::{Solutions, Survey, survey};
