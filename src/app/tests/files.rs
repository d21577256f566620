use std::{fs, path::PathBuf};

use bevy::input::keyboard::Key;
use sudoku_scope::grid::{Cell, Digit};
use tempfile::TempDir;

use super::rig::{Rig, sample};
use crate::app::{
    apply::Outbox,
    checker::Checker,
    command::{Command, Purpose, UnsavedChoice},
    document::{Edit, Origin},
    exporter::{ExportKind, ExportOrder},
    settings::Settings,
};
use crate::{fixtures::hard, scene::ThemeName};

fn file(folder: &TempDir, name: &str, text: &str) -> PathBuf {
    fs::write(folder.path().join(name), text).unwrap();
    folder.path().join(name)
}

fn open(path: PathBuf) -> Command {
    Command::Open(Origin::File(path))
}

fn edited() -> Rig {
    let mut rig = Rig::hard_at(0);
    rig.press(&[Key::Control, Key::Super, Key::Character("e".into())]);
    rig.press(&[Key::ArrowRight, Key::Delete]);
    assert!(rig.document().is_unsaved());
    rig
}

pub fn order(kind: ExportKind) -> Purpose {
    let (title, description) = Default::default();
    let order = ExportOrder {
        kind,
        as_svg: true,
        theme: ThemeName::Light,
        width: None,
        step: 0,
        from: 0,
        to: 2,
        title,
        description,
    };
    Purpose::Export(Box::new(order))
}

#[test]
fn a_file_that_fails_leaves_the_run_as_it_was() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::hard_at(1000);
    let failures = [
        (folder.path().join("absent.txt"), "absent.txt: no such file"),
        (file(&folder, "short.txt", "1 2 3"), "3 cells"),
        (folder.path().into(), "folder"),
    ];
    for (path, message) in failures {
        rig.send(open(path));
        assert!(rig.error().contains(message), "{}", rig.error());
        assert_eq!(rig.title(), "hard.txt — paused at step 1,000");
    }
    rig.send(sample("easy.txt"));
    assert_eq!(
        (rig.title().as_str(), rig.solver().step(), rig.error()),
        ("easy.txt — solving", 0, "")
    );
}

#[test]
fn paging_goes_past_a_damaged_entry() {
    let (folder, line) = (TempDir::new().unwrap(), hard().grid.to_string());
    let mut rig = Rig::hard_at(0);
    rig.send(open(file(
        &folder,
        "list.txt",
        &format!("{line}\n{}\n{}\n", &line[1..], line.replace('6', ".")),
    )));
    assert!(rig.get::<Settings>().recent_files[0].ends_with("list.txt"));
    rig.press(&[Key::Character("]".into())]);
    assert!(
        rig.error().contains("puzzle 2 of 3") && rig.error().contains("line 2"),
        "{}",
        rig.error()
    );
    rig.press(&[Key::Character("]".into()), Key::Character("]".into())]);
    assert_eq!((rig.document().number(), rig.error()), (3, ""));
    assert_eq!(rig.document().grid().to_string(), line.replace('6', "."));
    assert_eq!(rig.title(), "list.txt — paused at step 0");
    rig.send(Command::Picked(Purpose::SavePuzzle, Some(folder.path().join("list.txt"))));
    rig.wait_for(|rig| rig.error().contains("would replace this whole list"));
    assert_eq!(fs::read_to_string(folder.path().join("list.txt")).unwrap().lines().count(), 3);
    rig.send(Command::Page(4));
    assert!(rig.error().ends_with("there is no puzzle 4: it holds 3 puzzles"));
}

#[test]
fn conflicting_givens_open_in_the_editor_and_can_be_fixed_there() {
    let mut rig = Rig::hard_at(0);
    rig.send(Command::Open(Origin::Pasted(hard().grid.to_string().replacen("68.", "686", 1))));
    rig.press(&[Key::Enter]);
    assert_eq!(rig.title(), "Pasted text — editing");
    assert_eq!(rig.document().conflicts().next().unwrap(), "two 6s in row 1: r1c1 and r1c3");
    rig.press(&[Key::Delete, Key::Enter, Key::End]);
    rig.wait_for(|rig| rig.title() == "Pasted text — solved, 14,512 backtracks");
}

#[test]
fn an_editor_that_changes_nothing_keeps_the_step() {
    let mut rig = Rig::hard_at(1000);
    [Edit::Set(None).into(), Edit::Undo.into(), Command::Escape]
        .into_iter()
        .for_each(|command| rig.send(command));
    assert_eq!(rig.title(), "hard.txt — paused at step 1,000");
    [Edit::Set(None).into(), Command::Escape].into_iter().for_each(|command| rig.send(command));
    assert_eq!(rig.title(), "hard.txt — paused at step 0");
}

#[test]
fn unsaved_edits_are_never_dropped_without_asking() {
    for leave in [sample("easy.txt"), Command::Quit] {
        let has_left = |rig: &Rig| rig.get::<Outbox>().quit || rig.document().name() == "easy.txt";
        let mut rig = edited();
        let refusals = [
            vec![Command::Unsaved(UnsavedChoice::Cancel)],
            vec![Command::Unsaved(UnsavedChoice::Save), Command::Picked(Purpose::SavePuzzle, None)],
        ];
        for refusal in refusals {
            rig.send(leave.clone());
            assert!(rig.document().is_asking());
            refusal.into_iter().for_each(|command| rig.send(command));
            assert!(!has_left(&rig) && !rig.document().is_asking() && rig.document().is_unsaved());
        }
        rig.send(leave);
        rig.send(Command::Unsaved(UnsavedChoice::Discard));
        assert!(has_left(&rig));
    }
}

#[test]
fn leaving_waits_for_a_save_that_works() {
    let folder = TempDir::new().unwrap();
    let mut rig = edited();
    let save_and_quit = |rig: &mut Rig, name: &str| {
        rig.send(Command::Quit);
        rig.send(Command::Unsaved(UnsavedChoice::Save));
        rig.send(Command::Picked(Purpose::SavePuzzle, Some(folder.path().join(name))));
    };
    save_and_quit(&mut rig, "no folder/mine.txt");
    rig.wait_for(|rig| rig.error().contains("cannot be saved"));
    assert!(!rig.get::<Outbox>().quit);
    save_and_quit(&mut rig, "mine.txt");
    rig.wait_for(|rig| rig.get::<Outbox>().quit);
    let saved = fs::read_to_string(folder.path().join("mine.txt")).unwrap();
    assert_eq!(saved.lines().next(), Some("6 . . . . . . 5 ."));
}

#[test]
fn a_copied_puzzle_pastes_back() {
    let mut rig = Rig::hard_at(500);
    rig.send(Command::Copy);
    let copied = rig.get::<Outbox>().copy.clone().unwrap();
    rig.send(Command::Open(Origin::Pasted(copied)));
    assert_eq!((rig.document().name(), rig.document().grid()), ("Pasted text", &hard().grid));
    rig.send(Command::Select(Some(Cell::new(8, 0))));
    rig.send(Edit::Type('4'));
    assert_eq!(rig.document().grid().get(Cell::new(8, 0)), Digit::new(4));
}

#[test]
fn a_log_jumps_to_its_first_difference_and_goes_with_its_run() {
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::hard_at(0);
    let log = file(&folder, "log.txt", "place 0 2 2\nplace 0 3 1\nplace 0 4 4\n");
    rig.send(Command::Picked(Purpose::OpenLog, Some(log)));
    assert_eq!(rig.title(), "hard.txt — paused at step 3");
    assert_eq!(
        rig.get::<Checker>().difference().unwrap().logged.unwrap().to_string(),
        "place r1c5=4"
    );
    rig.send(sample("easy.txt"));
    assert!(rig.get::<Checker>().verdict().is_none());
}

#[test]
fn an_export_is_written_but_never_over_its_own_puzzle() {
    let (folder, line) = (TempDir::new().unwrap(), hard().grid.to_string());
    let input = file(&folder, "hard.csv", &line);
    let mut rig = Rig::hard_at(0);
    rig.send(open(input.clone()));
    rig.send(Command::Picked(order(ExportKind::Trace), Some(input.clone())));
    assert!(rig.error().contains("would overwrite the input"));
    assert_eq!(fs::read_to_string(input).unwrap(), line);
    rig.send(Command::Picked(order(ExportKind::Trace), Some(folder.path().join("trace.csv"))));
    let trace = fs::read_to_string(folder.path().join("trace.csv")).unwrap();
    assert_eq!(trace, "step,action,row,column,digit\n1,place,1,3,2\n2,place,1,4,1\n");
}
