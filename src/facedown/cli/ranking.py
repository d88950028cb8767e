"""`facedown tournament`."""

import json
from contextlib import closing
from typing import Annotated, Any

import typer

from facedown.analysis.simulation.workers import WorkersLost
from facedown.analysis.tournament.charts import charts
from facedown.analysis.tournament.schedule import MOVE_SECONDS, Tournament, plan
from facedown.analysis.tournament.scorebook import Scorebook, play
from facedown.core.errors import UserError
from facedown.core.extras import shell_words
from facedown.core.signals import held_back, stoppable
from facedown.games import find
from facedown.terminal.render.output import Output, warn
from facedown.terminal.reports.odds import settings
from facedown.terminal.reports.tournament import tournament_lines

from .arguments import (
    BOTS_HELP,
    AsJson,
    GameName,
    OptionTexts,
    Preset,
    as_typed,
    bot_names,
    complete_bots,
    flag,
    launcher,
    read_options,
)
from .long_runs import (
    Plot,
    Seed,
    Workers,
    check_outputs,
    cores,
    draw,
    print_result,
    progress,
    read_count,
    settle_seed,
)
from .preparing import prepare_kernel

BOTS = typer.Argument(metavar="BOT", help=f"Two or more: {BOTS_HELP}", autocompletion=complete_bots)


def tournament(
    game: GameName,
    bots: Annotated[list[str], BOTS],
    games: Annotated[str, flag("N", "For each pair, or in a solitaire for each bot.")] = "1000",
    players: Annotated[int | None, flag("N", "How many seats. By default, two.")] = None,
    option: OptionTexts = None,
    preset: Preset = None,
    seed: Seed = None,
    workers: Workers = None,
    move_time: Annotated[
        float, flag("SECONDS", "A bot of your own forfeits a game if a move takes longer.")
    ] = MOVE_SECONDS,
    as_json: AsJson = False,
    plot: Plot = None,
) -> None:
    """Rank bots. Every pair plays the same deals, with the seats swapped.

    A bot that fails forfeits that game, and the run goes on. Ctrl-C prints what was finished.
    """
    plot, names = check_outputs(plot), [name for text in bots for name in bot_names(text)]
    chosen = read_options(game, option, preset)
    planned = plan(game, players, chosen, names, settle_seed(seed), move_time)
    deals, odd = divmod(read_count(games), planned.sides)
    if odd:
        deals += 1
        warn(f"Each deal is played twice, so each pair plays {2 * deals:,} games.")
    if "expert" in planned.bots:
        prepare_kernel(planned.game)
    given: list[tuple[str, object]] = [("--players", players), ("--preset", preset)]
    given += [("--option", text) for text in option or []]
    given += [("--move-time", move_time)] * (move_time != MOVE_SECONDS)
    flags = [word for pair in given if pair[1] is not None for word in pair]
    name = f"tournament-{planned.game}"
    with held_back():
        found, lost = _run(planned, deals, workers or cores())
        for each in found["forfeits"]:
            each["command"] = _repeating(planned, each, flags)
        if as_json:
            faults = [lost, print_result(json.dumps(found) + "\n", name, ".json")]
        else:
            text = Output.of_stdout().safe("\n".join(tournament_lines(found))) + "\n"
            faults = [lost, print_result(text, name, ".txt")]
    if plot:
        title = settings(planned.game, planned.players, planned.options)
        faults.append(draw(lambda: charts(found, title), name, plot))
    if any(faults):
        raise UserError("\n".join(filter(None, faults)))
    if found["interrupted"]:
        raise typer.Abort


def _run(planned: Tournament, deals: int, workers: int) -> tuple[dict[str, Any], str]:
    """The summary, and any fault that cut it short."""
    book, lost = Scorebook(planned), ""

    def stopped() -> str:
        sides = planned.sides
        each = "pair" if sides > 1 else "bot"
        return f"Stopped after {sides * book.deals:,} of each {each}'s {sides * deals:,} games."

    try:
        with (
            stoppable(),
            progress(find(planned.game).info.name, deals * planned.games_in_a_deal) as show,
            closing(play(book, deals, workers)) as playing,
        ):
            for forfeits in playing:
                for forfeit in forfeits:  # Nobody should wait an hour to hear of a typing error.
                    warn(f"{forfeit.bot} {forfeit.summary}, on the deal with seed {forfeit.seed}.")
                show(len(book.results))
    except KeyboardInterrupt:
        warn(f"\n{stopped()}")
    except WorkersLost as error:
        lost = f"{error} {stopped()}"
    if not book.deals:
        raise UserError(lost) if lost else typer.Abort
    from facedown.analysis.tournament.summary import summary  # It needs SciPy, which loads slowly.

    return summary(book) | {"interrupted": book.deals < deals}, lost


def _repeating(planned: Tournament, forfeit: dict[str, Any], flags: list[object]) -> str:
    """The command that plays its deal again. A solitaire's bot is given a quick rival."""
    bots = [*forfeit["pairing"], "random"][:2]
    deal = ["--seed", forfeit["seed"], "--games", planned.sides]
    return f"{launcher()} {shell_words('tournament', as_typed(planned.game), *bots, *deal, *flags)}"
