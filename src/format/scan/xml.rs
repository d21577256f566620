//! OpenSudoku files: XML with each puzzle in `<game data="…"/>`.

/// The `data` of every `game` element that is not commented out.
pub(super) fn games(text: &str) -> Vec<&str> {
    let mut games = Vec::new();
    let mut rest = text.trim_start();
    if !rest.starts_with('<') {
        return games;
    }
    while let Some((_, tag)) = rest.split_once('<') {
        let closer = if tag.starts_with("!--") { "-->" } else { ">" };
        let (tag, after) = tag.split_once(closer).unwrap_or((tag, ""));
        if let Some(("game", attributes)) = tag.split_once(char::is_whitespace) {
            games.extend(attribute(attributes, "data"));
        }
        rest = after;
    }
    games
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
