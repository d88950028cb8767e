"""The page's files, as they are sent: with no comments, and with the first scripts named at once.

Nothing is built. A file is read when it is asked for, so an edit shows at the next reload, and
every line keeps its number.
"""

import errno
import hashlib
import os
import re
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

import facedown

WEB = Path(facedown.__file__).with_name("web")
# Python takes these from the system, and Windows' registry can call a script or a style sheet
# plain text. A browser then refuses it.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".po": "text/plain",
    ".svg": "image/svg+xml",
    ".ts": "text/plain",
    ".wasm": "application/wasm",
}
FIRST_SCRIPTS = ("js/main.js", "js/screens/home.js")

_IMPORT = re.compile(r'^[^/*\n]*from "(\..*?)";', re.MULTILINE)
# Strings are matched too, so that whatever looks like a comment inside one is left alone.
_STRING = r'"(?:\\.|[^"\\\n])*"' + r"|'(?:\\.|[^'\\\n])*'" + r"|`(?:\\.|[^`\\])*`"
_COMMENT = re.compile(rf"(?P<comment>/\*\*?\s.*?\*/|(?<!\S)// [^\n]*)|{_STRING}", re.DOTALL)


def without_comments(source: str) -> str:
    """Comments, which hold the page's types, are a quarter of its compressed size."""
    return _COMMENT.sub(lambda m: "\n" * m[0].count("\n") if m["comment"] else m[0], source)


def _imported(module: Path, found: list[Path]) -> None:
    if module not in found and module.is_file():  # The browser will say if one is missing.
        found.append(module)
        for name in _IMPORT.findall(module.read_text("utf-8")):
            _imported((module.parent / name).resolve(), found)


def with_preloads(index: Path) -> str:
    """Asked for all at once, the home page's scripts don't wait for each other to arrive."""
    folder = index.parent.resolve()
    modules: list[Path] = []
    for script in FIRST_SCRIPTS:
        _imported(folder / script, modules)
    paths = (module.relative_to(folder).as_posix() for module in modules)
    links = "".join(f'  <link rel="modulepreload" href="{path}">\n  ' for path in paths)
    return index.read_text("utf-8").replace("</head>", f"{links}</head>")


@lru_cache(maxsize=512)
def _as_sent(file: Path, modified: int) -> tuple[bytes, str]:
    """A file's bytes and their tag. The time is there so that an edited file is read again."""
    is_index = file.suffix == ".html"
    body = (with_preloads(file) if is_index else without_comments(file.read_text("utf-8"))).encode()
    return body, f'"{hashlib.sha256(body).hexdigest()[:12]}"'


class PageFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=WEB, html=True)

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        try:
            return super().lookup_path(path)
        except OSError as error:
            if error.errno != errno.EINVAL:  # Windows' answer to a name with * or ? in it.
                raise
            return "", None

    def file_response(
        self,
        full_path: "str | os.PathLike[str]",
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        file = Path(full_path)
        if file.suffix not in (".css", ".js") and file.name != "index.html":
            return super().file_response(full_path, stat_result, scope, status_code)
        body, tag = _as_sent(file, stat_result.st_mtime_ns)
        response = Response(body, status_code, {"etag": tag}, MEDIA_TYPES[file.suffix])
        if self.is_not_modified(response.headers, Headers(scope=scope)):
            return NotModifiedResponse(response.headers)
        return response
