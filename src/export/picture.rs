//! SVG and PNG: one view of the search.

use std::io::Write;

use super::canvas::{Area, Canvas, Lettering};
use super::{Fault, Format, Request, Subject, View, Watch};
use super::{heading::Heading, poster::Poster, search::Search, tree::Chart};
use crate::scene::Theme;

pub(super) fn write(
    request: &Request,
    format: Format,
    subject: &Subject,
    watch: Watch,
    out: &mut dyn Write,
) -> Result<(), Fault> {
    // A PNG has the pixels for 300 dots per inch: 15 cm of board, or 24 cm of tree.
    let width = request.size.unwrap_or(match (request.view, format) {
        (View::Tree, Format::Png) => 2800,
        (View::Tree, _) => 1400,
        (_, Format::Png) => 1800,
        _ => 900,
    });
    let mut search = Search::run(request, subject, watch)?;
    let theme = request.theme.theme();
    let (canvas, heading) = match request.view {
        View::Tree => draw_tree(&mut search, width, theme)?,
        view => draw_board(&mut search, width, theme, view == View::Heat),
    };
    if format == Format::Svg {
        return Ok(out.write_all(canvas.to_document(&heading.in_words()).as_bytes())?);
    }
    watch.report("drawing", None)?;
    let mut pixmap = canvas.blank_pixmap()?;
    canvas.rasterise(&mut pixmap)?;
    watch.report("compressing", None)?;
    Ok(out.write_all(&pixmap.encode_png().map_err(Fault::encoding)?)?)
}

fn draw_board(search: &mut Search, side: u32, theme: &Theme, heat_map: bool) -> (Canvas, Heading) {
    let moment = search.last_moment();
    let (scene, heading) = (search.scene_of(&moment), Heading::of_moment(search, &moment));
    let poster = Poster::new(&scene, side, theme);
    let mut canvas = poster.blank_canvas();
    poster.paint_scene(&mut canvas, &scene, heat_map);
    poster.paint_heading(&mut canvas, &heading);
    (canvas, heading)
}

fn draw_tree(search: &mut Search, width: u32, theme: &Theme) -> Result<(Canvas, Heading), Fault> {
    let unit = width as f32 / 100.0;
    let last = search.last_moment();
    let heading = Heading::of_span(search, &last);
    // No column is narrower than a pixel, so none can fall between two.
    let tree = search.tree((0.88 * width as f32).min(1230.0) as u64)?;
    let room = Area::new([3.0 * unit, 8.2 * unit], [93.5 * unit, 52.0 * unit]);
    let chart = Chart::fit(&tree, search.symbols, room, 1.1 * unit, theme);
    let mut canvas =
        Canvas::new([width, (chart.bottom() + 1.5 * unit) as u32], Lettering::Outlines);
    canvas.clear(theme.background);
    heading.paint(&mut canvas, Area { y: 2.4 * unit, height: 4.4 * unit, ..chart.plot }, theme);
    chart.paint(&mut canvas);
    Ok((canvas, heading))
}
