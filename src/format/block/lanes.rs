//! Which rows, or which columns, are the grid's own when some have nothing in them.

/// The indices of the `size` lanes that make up the grid, unless there is no way or several.
///
/// An empty lane may be a margin, a spacer between boxes, or part of the puzzle.
pub(super) fn choose(is_filled: &[bool], size: usize) -> Option<Vec<usize>> {
    let filled: Vec<_> = (0..is_filled.len()).filter(|&lane| is_filled[lane]).collect();
    if filled.len() >= size {
        return (filled.len() == size).then_some(filled);
    }
    // One band of every lane has no spacers.
    let bands = [size].into_iter().chain((2..=5).filter(|&band| size.is_multiple_of(band)));
    for band in bands {
        let lanes_from = |first| (0..size).map(move |lane| first + lane + lane / band);
        let extent = size + (size - 1) / band;
        let mut placements = (0..(is_filled.len() + 1).saturating_sub(extent)).filter(|&first| {
            lanes_from(first).filter(|&lane| is_filled[lane]).count() == filled.len()
        });
        if let Some(first) = placements.next() {
            return placements.next().is_none().then(|| lanes_from(first).collect());
        }
    }
    None
}
