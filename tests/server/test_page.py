"""The page's files, as the room sends them."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from facedown.server.page import WEB, PageFiles, without_comments

TSC = Path(__file__).parents[2] / "node_modules/.bin/tsc"


def test_comments_go_and_every_line_keeps_its_number():
    source = '/**\n * It\'s "typed".\n */\nconst a = /** @type {A} */ (b); // It\'s so.\nc("d");\n'
    assert without_comments(source) == '\n\n\nconst a =  (b); \nc("d");\n'


@pytest.mark.parametrize(
    "source",
    ['"a // b /* c */"', "'\\' // b'", "`a\n// b ${c} /** d */`", "url(http://a/*/b/*/c)"],
)
def test_what_only_looks_like_a_comment_stays(source):
    assert without_comments(source) == source


@pytest.mark.slow
def test_typescript_reads_every_script_alike_with_its_comments_or_without(tmp_path):
    def compiled(folder, change):
        shutil.copytree(WEB / "js", folder)
        for file in (scripts := list(folder.rglob("*.js"))):
            file.write_text(change(file.read_text("utf-8")), "utf-8")
        flags = ["--allowJs", "--noCheck", "--removeComments", "--target", "esnext"]
        command = [TSC, *flags, "--outDir", "out", *scripts]
        subprocess.run(command, cwd=folder, check=True)
        files = sorted(folder.glob("out/**/*.js"))
        assert len(files) == len(scripts)
        return [file.read_text("utf-8").split() for file in files]

    assert compiled(tmp_path / "sent", without_comments) == compiled(tmp_path / "written", str)


def test_the_first_scripts_are_named_in_the_page_and_the_table_is_not_among_them(server):
    named = re.findall(r'modulepreload" href="(.*?)"', server.http.get("/").text)
    assert {"js/main.js", "js/dom.js", "js/home/tiles.js"} <= set(named)
    assert [path for path in named if path.startswith(("js/table/", "js/board/"))] == []
    assert len(named) <= 38  # A browser asks for six at a time, and a slow phone has two seconds.


def test_a_script_is_sent_again_only_once_it_has_been_edited(tmp_path):
    def answer(tag=""):
        scope = {"type": "http", "headers": [(b"if-none-match", tag.encode())]}
        return PageFiles().file_response(file, file.stat(), scope)

    (file := tmp_path / "a.js").write_text("one();")
    tag = answer().headers["etag"]
    assert answer(tag).status_code == 304
    file.write_text("two();")
    os.utime(file, (0, 0))
    assert answer(tag).body == b"two();"
