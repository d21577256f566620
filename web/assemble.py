"""Puts the site together for `web/build`: `assemble.py GLUE_FOLDER SITE_FOLDER GZIP_LEVEL`."""

import base64
import gzip
import hashlib
import json
import re
import sys
import tomllib
import urllib.parse
from pathlib import Path

WEB = Path(__file__).resolve().parent
ROOT = WEB.parent
SCRIPTS = ["cover.js", "page.js", "events.js", "start.js"]
SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def colours(theme: str) -> str:
    palette = tomllib.loads(read(ROOT / "assets/themes" / f"{theme}.toml"))
    variables = (f"--{name}: {value};" for name, value in palette.items() if isinstance(value, str))
    return f":root {{ {' '.join(variables)} }}"


def link_keys(text: str) -> dict[str, str]:
    """A sample's cells, and any regions after them, as a link writes them."""
    grids = re.sub(r"#.*\n", "", text).replace(".", "0").split("\n\n")
    lines = ("".join(SYMBOLS[int(cell)] for cell in grid.split()) for grid in grids)
    return dict(zip(["puzzle", "regions"], lines, strict=False))


def samples() -> dict[str, dict[str, str]]:
    """In the app's order."""
    names = re.findall(r'sample!\("(.+?)"', read(ROOT / "src/files/samples.rs"))
    return {name: link_keys(read(ROOT / "puzzles" / name)) for name in names}


def page(glue: str, packed: bytes, app_file: str | None, notices: str) -> str:
    """Without a file for the app, the page holds that too, and the notices."""
    escaped = notices.replace("&", "&amp;").replace("<", "&lt;")
    held = (
        f'<script id="app" type="text/plain">{base64.b64encode(packed).decode()}</script>\n'
        f'<template id="notices">\n{escaped}</template>'
    )
    dark = f"@media (prefers-color-scheme: dark) {{ {colours('dark')} }}"
    parts = {
        "ICON": "data:image/svg+xml," + urllib.parse.quote(read(ROOT / "assets/sudoku-scope.svg")),
        "STYLE": "\n".join([colours("light"), dark, read(WEB / "page.css")]),
        "BUILD": json.dumps({"app": app_file, "bytes": len(packed), "samples": samples()}),
        "SCRIPTS": "\n".join([glue, *(read(WEB / name) for name in SCRIPTS)]),
        "APP": "" if app_file else held,
    }
    return re.sub(r"@([A-Z]+)@", lambda name: parts[name[1]], read(WEB / "page.html"))


def main(glue_folder: Path, site: Path, level: int) -> None:
    glue = read(glue_folder / "app.js")
    notices = read(glue_folder / "notices.txt")
    packed = gzip.compress((glue_folder / "app_bg.wasm").read_bytes(), level, mtime=0)
    # A name that changes with the content keeps a cache from pairing it with an older page. The
    # extension is one that no server takes for an encoding.
    app_file = f"app-{hashlib.sha256(packed).hexdigest()[:12]}.bin"
    site.mkdir(parents=True, exist_ok=True)
    for stale in site.glob(f"app-{'[0-9a-f]' * 12}.bin"):
        stale.unlink()
    (site / app_file).write_bytes(packed)
    (site / "THIRD-PARTY-NOTICES.txt").write_text(notices, encoding="utf-8")
    for name, app in [("index.html", app_file), ("sudoku-scope.html", None)]:
        (site / name).write_text(page(glue, packed, app, notices), encoding="utf-8")
    print(f"Wrote {site}. The app is a download of {len(packed) / 1e6:.2f} MB.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
