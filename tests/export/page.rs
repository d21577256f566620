//! HTML.

use crate::{EASY, Folder, HARD, STUCK};

#[test]
fn each_file_gets_a_whole_section_in_order() {
    let folder = Folder::new();
    folder.put("easy.txt", EASY);
    folder.put("stuck.txt", STUCK);
    let page = folder.make_text("out.html", "hard.txt easy.txt stuck.txt");
    let sections: Vec<&str> = page.split("<section ").skip(1).collect();
    let expected = [("hard.txt", "14,512"), ("easy.txt", "575"), ("stuck.txt", "no solution")];
    assert_eq!(sections.len(), expected.len());
    for (section, (name, words)) in sections.iter().zip(expected) {
        assert!(section.contains(&format!("<h2>{name}</h2>")) && section.contains(words), "{name}");
        assert_eq!(section.matches("<svg ").count(), 5);
    }
    assert!(sections[0].contains("The solution: 6 8 2 7 9 3 1 5 4; 7 1 4"));
}

#[test]
fn it_refers_to_nothing_outside_itself() {
    let page = Folder::new().make_text("out.html", "hard.txt");
    assert!(!page.contains("://") && !page.contains(" src="));
    for opening in ["url(", "href=\""] {
        let mut targets = page.split(opening).skip(1);
        assert!(targets.all(|target| target.starts_with("data:") || target.starts_with('#')));
    }
}

#[test]
fn to_stops_each_search() {
    let page = Folder::new().make_text("out.html", "hard.txt --to 1000");
    assert!(page.contains("stopped at step 1,000") && page.contains("<dd>489</dd>"));
}

#[test]
fn the_users_words_stay_text() {
    let page =
        Folder::new().make_text("out.html", "hard.txt --title <i>A&B --description <u>{{1+1}}");
    assert!(page.contains("<h1>&lt;i&gt;A&amp;B</h1>") && page.contains("&lt;u&gt;{{1+1}}"));
    assert!(!page.contains("<i>") && !page.contains("<u>"));
}

#[cfg(unix)]
#[test]
fn file_names_stay_text() {
    let folder = Folder::new();
    folder.put("<i>\"&.txt", HARD);
    for (output, inputs) in [("out.html", "<i>\"&.txt hard.txt"), ("out.svg", "<i>\"&.txt")] {
        let text = folder.make_text(output, inputs);
        assert!(text.contains("&lt;i&gt;&quot;&amp;.txt") && !text.contains("<i>"), "{output}");
    }
}
