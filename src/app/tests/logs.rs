//! A student's log as a run beside ours.

use sudoku_scope::grid::Cell;
use sudoku_scope::search::{Method, Stepper, Strategy};

use super::rig::{Rig, sample};
use super::window::{click, expect, harness, send};
use crate::app::board::Scenes;
use crate::app::model::{Checker, Command, Preference, Purpose, Tab, Transport};
use crate::files::InMemory;
use crate::scene::Role;
use crate::testing::{hard, under_both_drivers};

pub fn log(text: &str) -> Command {
    Command::Picked(Purpose::OpenLog, Some(InMemory::shared("my.log", text)))
}

pub const FAULTY: &str = "place 0 2 2\nplace 0 3 1\nplace 0 4 2\nplace 0 5 3\nremove 0 5 3\n";

#[test]
fn a_faulty_log_opens_at_its_illegal_digit_and_goes_with_its_puzzle() {
    under_both_drivers(|crew| {
        let mut ui = harness(Rig::hard_at(&crew, 0));
        send(&mut ui, Preference::Tab(Tab::Check));
        send(&mut ui, log(FAULTY));
        for text in [
            "A fault at step 3",
            "Line 3: place 0 4 2",
            "Your solver places 2 in r1c5, but 2 is in its row",
        ] {
            expect(&mut ui, text);
        }
        let [theirs, ours] = &ui.state().rig.get::<Scenes>().0[..] else { panic!("two boards") };
        let cell = |column| theirs.scene.cell(Cell::new(0, column)).unwrap();
        assert_eq!((cell(4).role, cell(2).marks.ring.is_some()), (Role::Conflicting, true));
        assert!(ours.board.to_string().starts_with("68213."));
        send(&mut ui, sample("easy.txt"));
        let rig = &ui.state().rig;
        assert!(rig.get::<Checker>().verdict().is_none() && rig.solver().lanes().len() == 1);
    });
}

#[test]
fn a_sound_log_plays_both_ways_and_its_search_can_be_chosen() {
    let columns = Stepper::new(&hard().grid, Strategy::Columns).unwrap();
    let text: String = columns.clone().map(|step| format!("{step}\n")).collect();
    under_both_drivers(|crew| {
        let mut ui = harness(Rig::hard_at(&crew, 0));
        send(&mut ui, Preference::Tab(Tab::Check));
        send(&mut ui, log(&text));
        expect(&mut ui, "Another search, with no fault");
        ui.state_mut().rig.wait_for(|rig| rig.solver().total().is_some());
        for step in [6799, 3000, 2999, 17] {
            send(&mut ui, Transport::GoTo(step));
            let mut expected = columns.clone();
            expected.advance(step);
            assert_eq!(
                ui.state().rig.solver().lanes()[0].moment().board(),
                expected.moment().board()
            );
        }
        click(&mut ui, "Choose the search that the log follows");
        expect(&mut ui, "The same search");
        assert_eq!(ui.state().rig.solver().method(), Method::from(Strategy::Columns));
        click(&mut ui, "Close the log");
        assert_eq!(ui.state().rig.solver().lanes().len(), 1);
    });
}

#[test]
fn a_new_puzzle_has_one_solution_and_names_its_seed() {
    under_both_drivers(|crew| {
        let mut ui = harness(Rig::hard_at(&crew, 0));
        send(&mut ui, Command::NewPuzzle);
        expect(&mut ui, "one solution");
        let document = ui.state().rig.document();
        let seed = document.name().strip_prefix("Seed ").unwrap();
        let again = sudoku_scope::search::generate(
            seed,
            1,
            document.grid().shape(),
            crate::homework::USUAL_BACKTRACKS,
        );
        assert_eq!(crate::testing::block_on(again).as_ref(), Some(document.grid()));
    });
}
