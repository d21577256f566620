//! What an export must not harm.

use crate::{Folder, HARD};

#[test]
fn a_failure_leaves_the_old_file() {
    let folder = Folder::new();
    folder.put("out.svg", "old");
    folder.assert_refused("hard.txt -o out.svg --step 99999", "past the end");
    assert_eq!(folder.text("out.svg"), "old");
}

#[test]
fn the_input_is_never_overwritten() {
    let folder = Folder::new();
    folder.put("in.svg", HARD);
    folder.assert_refused("in.svg -o ./in.svg", "would overwrite the input");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("in.svg", folder.path("soft.svg")).unwrap();
        std::fs::hard_link(folder.path("in.svg"), folder.path("hard.html")).unwrap();
        for arguments in
            ["in.svg -o soft.svg", "soft.svg -o in.svg", "hard.txt in.svg -o hard.html"]
        {
            folder.assert_refused(arguments, "would overwrite the input");
        }
    }
    assert_eq!(folder.text("in.svg"), HARD);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_the_old_file_and_no_other() {
    use std::process::Command;

    let folder = Folder::new();
    // Row by row, the search for this puzzle takes 138 million steps.
    folder.put("slow.txt", include_str!("../../puzzles/anti-brute-force.txt"));
    folder.put("out.gif", "old");
    let before = folder.names();
    for signal in ["INT", "TERM"] {
        let mut export = Command::new(env!("CARGO_BIN_EXE_sudoku-scope"))
            .args(["export", "slow.txt", "--output", "out.gif", "--size", "2000"])
            .current_dir(folder.path(""))
            .spawn()
            .unwrap();
        while folder.names() == before {
            assert_eq!(export.try_wait().unwrap(), None, "it ended before it began to write");
            std::thread::yield_now();
        }
        let kill = format!("kill -{signal} {}", export.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(export.wait().unwrap().code(), Some(130));
        assert_eq!((folder.names(), folder.text("out.gif")), (before.clone(), "old".into()));
    }
}
