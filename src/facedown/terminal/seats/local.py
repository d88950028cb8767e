"""The first seat of a game against bots, in this process."""

import asyncio
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from facedown.bots.advice import advise
from facedown.bots.user_bots import Chooser, play_chosen
from facedown.core.contract.advice import Advice
from facedown.core.contract.kernel import WeakExpertWarning
from facedown.core.errors import UserError
from facedown.core.game import Game
from facedown.core.moves import Move
from facedown.games import find

from .keeping import Change
from .saves import names_at
from .seat import TAKEN_BACK, UNDO, Seat, in_thread

MINE = 0


class LocalSeat(Seat):
    """`bots` sit from seat 1 on. `keep` is as `Keeper.keep`."""

    commands = UNDO

    def __init__(
        self,
        game: Game,
        bots: Sequence[Chooser],
        pace: float,
        keep: Callable[[Change], str],
    ) -> None:
        super().__init__()
        self.game, self.names = game.id, names_at(game, [getattr(b, "level", "") for b in bots])
        self._game, self._bots, self._pace, self._keep = game, bots, pace, keep
        self._impatient = asyncio.Event()
        self._told, self._pause = 0, 1.0
        self._catch_up(None)
        self.seen = max(len(self.log) - 4, 0) if game.moves else 0

    async def run(self) -> None:
        game = self._game
        while True:
            await self.until(lambda: not self.due)
            if game.over:
                return
            if self._pace and game.latest_kind != find(self.game).sealed:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._impatient.wait(), self._pace * self._pause)
            seat = game.to_act[0]
            bot = self._bots[seat - 1]
            chosen = await in_thread(partial(bot.choose, game.view(seat)))
            play_chosen(game, seat, bot, chosen)
            self._catch_up((seat, find(self.game).grammar.read(chosen)))

    async def play(self, move: Move) -> None:
        self._game.play(MINE, move)
        self.seen = len(self.log)
        self._impatient.clear()
        self._catch_up((MINE, move))

    async def command(self, word: str) -> None:
        """Take a move back. It waits for this seat's turn, so that no bot is thinking."""
        self.hurry()
        await self.until(lambda: self.due)
        mine = [number for number, (seat, _) in enumerate(self._game.moves) if seat == MINE]
        if not mine:
            raise UserError("You have no move to take back.")
        self._game.rewind(mine[-1])
        self.seen, self._told = len(self.log), self._game.event_count
        self.log.append(TAKEN_BACK)
        self._catch_up("taken back")

    async def advice(self) -> Sequence[Advice]:
        warnings.simplefilter("ignore", WeakExpertWarning)  # It would be drawn over the table.
        return await in_thread(partial(advise, self._game.view(MINE)))

    def ready_for(self, typed: str | None) -> bool:
        return self.due

    def hurry(self) -> None:
        self._impatient.set()

    def _catch_up(self, change: Change) -> None:
        events = self._game.events(MINE, self._told, self.names)
        self._told += len(events)
        self._pause = find(self.game).pause_after(event["kind"] for event in events)
        self.note(events, MINE)
        self.view, self.notice = self._game.view(MINE), self._keep(change)
        self.changed()
