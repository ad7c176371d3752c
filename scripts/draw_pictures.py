"""Draw the home-screen icons and the picture for shared links: `python scripts/draw_pictures.py`.

Phones and chat apps take no SVG, so Chromium renders ours. It must be on the PATH.
"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).parent.parent / "static"
HEAD = f"""<meta charset="utf-8"><base href="{STATIC.resolve().as_uri()}/">
<link rel="stylesheet" href="styles/site/base.css">
<link rel="stylesheet" href="styles/site/cards.css">
<link rel="stylesheet" href="styles/components/chips.css">"""
# The cards stay inside the circle that a phone may crop the icon to.
ICON = """<body style="display: grid; place-items: center; height: 100vh; background: #12573f">
<img src="icon.svg" style="width: 68vw">"""
CARD = "position: absolute; height: 380px; border-radius: 18px; box-shadow: 0 10px 30px #0008"
SHARE = f"""<body style="height: 100vh; background: var(--felt); box-shadow: inset 0 0 9rem #0008">
<div style="position: absolute; top: 150px; left: 80px; width: 560px">
<h1 style="font-size: 120px">Upcard</h1>
<p style="color: var(--gold); font: 600 46px/1.5 var(--serif)">Play and learn blackjack</p>
<p style="margin-top: 20px; font-size: 30px">Free, with play money.<br>No ads, no sign-up.</p></div>
<img src="cards/KH.svg" style="{CARD}; top: 90px; left: 700px; rotate: -9deg">
<img src="cards/AS.svg" style="{CARD}; top: 100px; left: 850px; rotate: 8deg">
<span class="circle" style="--circle: 170px; position: absolute; top: 430px; left: 640px">
<span class="pile">{'<i class="chip-100"></i>' * 2}{'<i class="chip-5"></i>' * 3}</span></span>"""
PICTURES = {f"icon-{size}.png": (ICON, size, size) for size in (180, 192, 512)} | {
    "share.jpg": (SHARE, 1200, 630)
}


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        source = Path(folder, "picture.html")
        for name, (body, width, height) in PICTURES.items():
            source.write_text(f"<!doctype html>{HEAD}{body}", encoding="utf-8")
            tab = browser.new_page(viewport={"width": width, "height": height})
            tab.goto(source.as_uri())
            tab.screenshot(path=STATIC / name)


if __name__ == "__main__":
    main()
