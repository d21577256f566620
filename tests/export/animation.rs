//! GIF.

use resvg::tiny_skia::Pixmap;

use crate::Folder;

/// Each frame's delay, and the picture that all frames add up to.
fn play(bytes: &[u8]) -> (Vec<u16>, Vec<u8>) {
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
    let palette = decoder.global_palette().unwrap().to_vec();
    let mut shown = vec![0; usize::from(decoder.width()) * usize::from(decoder.height())];
    let mut delays = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        delays.push(frame.delay);
        for (shown, &index) in shown.iter_mut().zip(frame.buffer.iter()) {
            if Some(index) != frame.transparent {
                *shown = index;
            }
        }
    }
    let colour = |index: u8| &palette[3 * usize::from(index)..][..3];
    (delays, shown.into_iter().flat_map(colour).copied().collect())
}

#[test]
fn a_short_run_shows_every_step_and_ends_as_the_picture_of_its_last() {
    let folder = Folder::new();
    let (delays, last) = play(&folder.make("out.gif", "hard.txt --size 300 --from 5 --to 20"));
    assert_eq!(delays.len(), 16);
    let still = folder.make("out.png", "hard.txt --size 300 --step 20");
    let still = Pixmap::decode_png(&still).unwrap();
    let pixels = last.chunks(3).zip(still.data().chunks(4));
    let above_progress_line = pixels.take(300 * 295);
    let errors =
        above_progress_line.flat_map(|(a, b)| a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)));
    assert!(errors.max().unwrap() < 48);
}

#[test]
fn a_long_run_is_sampled_held_at_the_end_and_small() {
    let bytes = Folder::new().make("out.gif", "hard.txt");
    assert!(bytes.len() < 5_000_000);
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let delays: Vec<u16> =
        std::iter::from_fn(|| Some(decoder.next_frame_info().unwrap()?.delay)).collect();
    assert_eq!((delays.len(), delays[0], delays[199]), (200, 10, 300));
}
