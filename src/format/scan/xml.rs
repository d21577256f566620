//! OpenSudoku files: XML with each puzzle in `<game data="…"/>`.

/// The `data` of every `game` element that is not commented out.
pub(super) fn games(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text.trim_start()).filter(|text| text.starts_with('<')).unwrap_or_default();
    let tags = std::iter::from_fn(move || {
        let (_, mut tag) = rest.split_once('<')?;
        let closer = if tag.starts_with("!--") { "-->" } else { ">" };
        (tag, rest) = tag.split_once(closer).unwrap_or((tag, ""));
        Some(tag)
    });
    tags.filter_map(|tag| match tag.split_once(char::is_whitespace)? {
        ("game", attributes) => attribute(attributes, "data"),
        _ => None,
    })
}

fn attribute<'a>(mut attributes: &'a str, wanted: &str) -> Option<&'a str> {
    loop {
        let (name, value) = attributes.split_once('=')?;
        let value = value.trim_start();
        let quote = value.chars().next().filter(|c| matches!(c, '"' | '\''))?;
        // A file cut off inside the value still has a damaged entry to report.
        let (value, rest) = value[1..].split_once(quote).unwrap_or((&value[1..], ""));
        if name.trim() == wanted {
            return Some(value.trim());
        }
        attributes = rest;
    }
}
