"""One person against bots, a line at a time."""

import sys
import textwrap
import time

from facedown.core.errors import IllegalMove, listed
from facedown.core.game import Game
from facedown.core.view import View
from facedown.core.words import Voice
from facedown.games import find
from facedown.games.bots import NAMES, Bot

from .drawing import WIDTH, draw

SEAT = 0
BOT_PAUSE = 0.5
MOVES_SHOWN = 8
_ASCII = str.maketrans("♣♦♥♠’–…−█±", "CDHS'-.-#~")


def say(text: str = "", wrap: bool = True) -> None:
    text = textwrap.fill(text, WIDTH) if wrap else text
    try:
        "♥’█−".encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        text = text.translate(_ASCII).encode("ascii", "replace").decode()
    print(text, flush=True)


class Session:
    def __init__(self, game: Game, bot: Bot) -> None:
        self._game = game
        self._bot = bot
        self._definition = find(game.id)
        self._names = ["You", *NAMES[: game.players - 1]]
        self._told = 0
        self._hurrying = False

    def run(self) -> None:
        """Play until the game ends, or the person quits, presses Ctrl-C or runs out of input."""
        say(f"{self._definition.info.name}. {self._definition.info.summary}")
        say("Type 'help' for the moves, 'rules' for the rules, or 'quit'.")
        try:
            self._tell()
            while not self._game.over:
                if SEAT in self._game.to_act:
                    self._take_turn()
                else:
                    self._let_a_bot_move()
                self._tell()
        except (EOFError, KeyboardInterrupt):
            say()
            say("You left the game unfinished.")
            return
        view = self._game.view(SEAT)
        self._show(view)
        say("Game over. " + self._definition.story.verdict(view, Voice(SEAT, self._names)))

    def _tell(self) -> None:
        for event in self._game.events(SEAT, self._told, self._names):
            say(event["text"])
        self._told = self._game.event_count

    def _show(self, view: View) -> None:
        lines = draw(self._definition.sight.scene(view), self._names, SEAT)
        say("\n".join(["", *lines, ""]), wrap=False)

    def _let_a_bot_move(self) -> None:
        seat = self._game.to_act[0]
        if sys.stdout.isatty() and self._game.latest_kind != self._definition.sealed:
            time.sleep(BOT_PAUSE)
        self._game.play(seat, self._bot.choose(self._game.view(seat)))

    def _take_turn(self) -> None:
        view = self._game.view(SEAT)
        forced = view.legal[0] if len(view.legal) == 1 else None
        self._hurrying = self._hurrying and forced is not None
        if forced and self._hurrying:
            self._game.play(SEAT, forced)
            return
        self._show(view)
        say(self._definition.story.prompt(view))
        say(_offer(view))
        while True:
            typed = input("> ").strip()
            word = typed.lower()
            if word in ("quit", "q", "exit"):
                raise EOFError
            if word == "rules":
                say(self._definition.info.rules, wrap=False)
            elif forced and word in ("", "rest"):
                self._hurrying = word == "rest"
                self._game.play(SEAT, forced)
                return
            elif word in ("help", "?"):
                say(f"You can type {listed(view.legal, 'or')}.")
            elif typed:
                try:
                    self._game.play(SEAT, typed)
                    return
                except IllegalMove as refusal:
                    say(str(refusal))


def _offer(view: View) -> str:
    if len(view.legal) == 1:
        return (
            f"Press Enter for '{view.legal[0]}', or type 'rest' to go on until there is a choice."
        )
    if len(view.legal) > MOVES_SHOWN:
        return f"Moves are like '{view.legal[0]}' and '{view.legal[-1]}'."
    return f"Moves: {', '.join(view.legal)}"
