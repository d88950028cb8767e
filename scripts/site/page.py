"""The served room's page, with what makes it an app that can be installed."""

import hashlib
import html
import json
import shutil
from pathlib import Path

from facedown.server.middleware.request_checks import POLICY
from facedown.server.page import with_preloads

from .data import write_json
from .engine import ROOT

WEB = ROOT / "src/facedown/web"
SERVICE_WORKER = "js/offline/service-worker.js"
ICONS = [
    {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
    for size in (192, 512)
    for purpose in ("any", "maskable")
]
MANIFEST = {
    "name": "Facedown",
    "short_name": "Facedown",
    "description": "Pickle and six guessing games, with no need of a network.",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": "#0d2b22",
    "theme_color": "#0d2b22",
    "icons": ICONS,
}


def write_page(site: Path, source: str) -> None:
    # The catalog holds what each game.json says.
    left_out = shutil.ignore_patterns("*.d.ts", "game.json", "service-worker.js")
    shutil.copytree(WEB, site, ignore=left_out)
    for icon in Path(__file__).parent.glob("icon-*.png"):
        shutil.copy(icon, site)
    write_json(site / "manifest.json", MANIFEST)
    transport = site / "js/transport.js"
    script = transport.read_text("utf-8").replace("transport/network.js", "offline/transport.js")
    transport.write_text(script, "utf-8")
    policy = POLICY.replace("; frame-ancestors 'none'", "")  # Only a header can say that.
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f'<meta name="facedown-source" content="{html.escape(source)}">',
        '<link rel="stylesheet" href="css/site-status.css">',
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="icon-192.png">',
    ]
    index = site / "index.html"
    page = with_preloads(index).replace("<title>", "\n    ".join([*tags, "<title>"]))
    index.write_text(page, "utf-8")


def write_service_worker(site: Path) -> None:
    """It names every file's digest, so any change to the site changes it, which is an update."""
    digests = {
        file.relative_to(site).as_posix().removesuffix("index.html"): hashlib.sha256(
            file.read_bytes()
        ).hexdigest()
        for file in sorted(site.rglob("*"))
        if file.is_file() and file.name != "service-worker.js"
    }
    script = (WEB / SERVICE_WORKER).read_text("utf-8")
    filled = script.replace("const FILES = {};", f"const FILES = {json.dumps(digests)};")
    (site / "service-worker.js").write_text(filled, "utf-8")
