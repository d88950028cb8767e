"""Run inside Pyodide, beside a copy of the package. It writes both libraries as library.zip.

Pyodide ships its library as source, and most of its start goes on compiling that. What is kept is
whatever has been imported once every module of ours has been, and every import in them tried.
"""

import ast
import marshal
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # The header of a .pyc that has no source.
# Python imports these only when it meets the need.
ON_DEMAND = """
    annotationlib encodings.cp437 encodings.utf_8_sig encodings.utf_16 encodings.utf_32
    importlib.readers importlib.resources._adapters
"""


def imported_by(source: str | bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def import_games() -> Iterator[str]:
    """An invented game that can't be loaded here stops the build, and not somebody's evening."""
    from facedown.core.contract.precomputed import prepared
    from facedown.games.invented import add_prepared

    add_prepared()
    for _, text in prepared("games").values():
        yield from imported_by(text)


def import_everything(sources: list[Path]) -> None:
    names = ON_DEMAND.split()
    for source in sources:
        with suppress(ModuleNotFoundError):  # It needs more than the standard library.
            import_module(".".join(source.with_suffix("").parts).removesuffix(".__init__"))
            names += imported_by(source.read_bytes())
    names += import_games()
    for name in names:
        if name.partition(".")[0] in sys.stdlib_module_names:
            with suppress(ModuleNotFoundError):  # Pyodide lacks a few, such as fcntl.
                import_module(name)
    traceback.format_stack()


def compiled(name: str, source: bytes) -> bytes:
    keeps_docstrings = name.startswith(("facedown", "pyodide", "_pyodide"))
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2)
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def main() -> None:
    sys.dont_write_bytecode = True
    ours = sorted(path for path in Path("facedown").rglob("*") if path.is_file())
    import_everything([path for path in ours if path.suffix == ".py"])
    files = {path.as_posix(): path.read_bytes() for path in ours}
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as standard:
        for name in standard.namelist():
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if module in sys.modules:
                files[name] = standard.read(name)
    with ZipFile("library.zip", "w") as library:
        for name, content in files.items():
            if name.endswith(".py"):
                library.writestr(ZipInfo(f"{name}c"), compiled(name, content))
            else:
                library.writestr(ZipInfo(name), content)


main()
