//! Requests that make no sense.

use crate::{Folder, HARD};

#[test]
fn an_option_that_does_not_apply_is_an_error() {
    let folder = Folder::new();
    for (output, options) in [
        ("out.png", &["--from 1", "--to 1", "--title T", "--description D"][..]),
        ("out.gif", &["--step 1", "--view heat", "--title T"]),
        ("out.html", &["--step 1", "--from 1", "--view board", "--size 500"]),
    ] {
        for option in options {
            let words = format!("{output}: {} applies only to", option.split(' ').next().unwrap());
            folder.assert_refused(&format!("hard.txt --output {output} {option}"), &words);
        }
    }
}

#[test]
fn impossible_requests_say_why() {
    let folder = Folder::new();
    folder.put("clash.txt", &HARD.replacen('8', "6", 1));
    for (arguments, words) in [
        ("hard.txt -o out.jpg", "must end in .svg, .png, .gif or .html"),
        ("hard.txt hard.txt -o out.png", "only .html takes several"),
        ("hard.txt -o out.png --size 0", "--size must be from 100 to 8000"),
        ("hard.txt -o out.gif --size 70000", "--size must be from 100 to 2000"),
        ("hard.txt -o out.gif --from 9 --to 8", "--from 9 comes after the last step, 8"),
        ("hard.txt -o out.svg --view tree --step 1 --to 2", "give one"),
        ("hard.txt -o out.svg --step 29080", "past the end of the search, which is step 29,079"),
        ("hard.txt -o out.gif --from 29080", "--from is past the end"),
        ("hard.txt -o out.svg --puzzle 2", "there is no puzzle 2"),
        ("hard.txt clash.txt -o out.html", "clash.txt: two 6s in row 1"),
        ("hard.txt -o nowhere/out.svg", "cannot be written: its folder does not exist"),
    ] {
        folder.assert_refused(arguments, words);
    }
}
