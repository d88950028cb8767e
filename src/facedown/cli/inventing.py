"""`facedown new-game` and `facedown check`."""

import json
import keyword
import math
import re
import sys
import textwrap
from contextlib import redirect_stdout
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from facedown.analysis.playtest import check as checking
from facedown.analysis.playtest.faults import Hunt
from facedown.analysis.playtest.games import Setting
from facedown.analysis.playtest.page import page
from facedown.core.errors import UserError
from facedown.core.extras import shell_words
from facedown.core.files import write_whole
from facedown.core.text.drawing import WIDTH
from facedown.games import find
from facedown.games.invented import check_free, id_for, is_file
from facedown.terminal.render.output import is_terminal, say, warn, write
from facedown.terminal.reports import playtest as words
from facedown.terminal.reports.odds import settings

from .arguments import (
    AsJson,
    GameName,
    OptionTexts,
    Players,
    Preset,
    flag,
    launcher,
    loading,
    read_options,
)
from .long_runs import read_count
from .preparing import prepare_kernel


def new_game(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Its stem is the game's id.")],
) -> None:
    """Write a small game for one, with comments that say how to make it your own."""
    if not is_file(str(file)):
        raise UserError(f"A game is a Python file. Try: {launcher()} new-game {file.stem}.py")
    game, typed = id_for(file.stem), shell_words(file)
    check_free(game, str(file))
    if file.exists():
        raise UserError(f"{file} exists already, and is left as it is. Name a new file.")
    starter = files("facedown.kit").joinpath("starter.py").read_text(encoding="utf-8")
    name = "".join(word[0].upper() + word[1:] for word in re.findall("[A-Za-z0-9]+", game))
    taken = keyword.iskeyword(name) or not name.isidentifier() or re.search(rf"\b{name}\b", starter)
    text = starter.replace("Starter", f"The{name}Game" if taken else name)
    try:
        write_whole(file, text.replace("FILE", f"{game}.py").encode())
    except OSError as error:
        raise UserError(f"Can't write {file}: {error.strerror}.") from None
    say(f"Wrote {file}. Open it in any editor, and make it your own. Then:", wrap=False)
    for command in (f"play {typed}", f"check {typed}", f"serve --lan --game {typed}"):
        say(f"  {launcher()} {command}", wrap=False)


def check(
    game: GameName,
    players: Players = None,
    option: OptionTexts = None,
    preset: Preset = None,
    games: Annotated[str, flag("N", "The most to play in each part of the check.")] = "2000",
    seconds: Annotated[float, flag("N", "About how long to play for.", min=1)] = 20,
    seed: Annotated[int, flag("N", "Play other deals.")] = 0,
    out: Annotated[
        Path | None, flag("FOLDER", "For the charts and the records. By default, GAME-report.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play many games, and report any faults and how the game plays. A fault exits with 1."""
    definition, given = find(game), read_options(game, option, preset)
    if not definition.bots:
        raise UserError(f"{definition.info.name} has no bots.")
    if math.isnan(seconds):
        raise UserError("--seconds takes a number.")
    setting = Setting(definition, *definition.settle(players, given), seed)
    game, most = definition.info.id, read_count(games)
    folder, title = out or Path(f"{game}-report"), settings(game, *setting[1:3])
    prepare_kernel(game)
    if is_terminal(sys.stderr):
        warn(f"Playing {definition.info.name} for about {seconds:.0f} seconds...")
    with redirect_stdout(sys.stderr):
        checked = checking.check(Hunt(setting, players is None, not given), setting, most, seconds)

    outputs, faults, unwrapped = {}, [], []
    for number, finding in enumerate(checked.findings, start=1):
        path = folder / f"fault-{number}.json"
        outputs[path] = finding.record.to_json() + "\n"
        command = f"{launcher()} replay {shell_words(path, *loading(game))}"
        faults.append("\n".join(words.fault_lines(finding, definition.origin, command, True)))
        unwrapped.append("\n".join(words.fault_lines(finding, definition.origin, command, False)))
    charts = folder / "report.html"
    outputs[charts] = page(title, words.opening(checked), unwrapped, checked.answers)
    if as_json:
        write(json.dumps(_as_data(setting, checked), default=vars) + "\n")
    else:
        lines = [title, *textwrap.wrap(words.opening(checked), WIDTH)]
        lines += [*(f"\n{each}" for each in faults), *words.answer_lines(checked)]
        say("\n".join(lines), wrap=False)
    if _save(folder, outputs) and checked.answers and not as_json:
        say(f"\nFor the charts, open {charts}", wrap=False)
    if checked.findings:
        raise typer.Exit(1)


def _as_data(setting: Setting, checked: checking.Checked) -> dict[str, object]:
    faults = [
        {**fault._asdict(), "record": json.loads(record.to_json())}
        for fault, record in checked.findings
    ]
    return {
        "game": setting.definition.info.id,
        "players": setting.players,
        "options": setting.options,
        "seed": setting.seed,
        "games": checked.games,
        "faults": faults,
        "answers": checked.answers,
    }


def _save(folder: Path, outputs: dict[Path, str]) -> bool:
    """The records of an earlier check go, as they would pass for this one's."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for earlier in folder.glob("fault-[1-9].json"):
            earlier.unlink()
        for path, text in outputs.items():
            write_whole(path, text.encode(errors="replace"))
    except OSError as error:
        warn(f"Can't write in {folder}: {error.strerror}. Name another folder with --out.")
        return False
    return True
