"""A Gymnasium vector environment that steps all of its games at once, in a game's kernel."""

import sys
from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from facedown.core.contract.kernel import Played
from facedown.core.errors import UserError, listed, quote
from facedown.core.options import Options, is_whole
from facedown.core.shuffles import make_key
from facedown.games import find

from .episodes import NOT_DEALT, gymnasium_id
from .row_seeds import RowSeeds
from .single import SeatEnv
from .spaces import Observation

Array = NDArray[Any]
Info = dict[str, Any]

_NO_ACTION = -1


MOST_PLAYERS = 8  # A row of the kernel has room for two decks.


def make(
    num_envs: int, game: str, autoreset_mode: AutoresetMode | str = "NextStep", **settings: Any
) -> VectorEnv[Any, Any, Any]:
    """What `make_vec` calls. Whatever the kernel can't do is left to single environments."""
    if isinstance(num_envs, np.integer):
        num_envs = int(num_envs)
    if not is_whole(num_envs) or num_envs < 1:
        raise UserError(f"num_envs must be a whole number from 1 up, not {quote(num_envs)}.")
    try:
        mode = AutoresetMode(autoreset_mode)
    except ValueError:
        modes = listed((repr(each.value) for each in AutoresetMode), "or")
        raise UserError(f"autoreset_mode must be {modes}, not {quote(autoreset_mode)}.") from None
    spec = EnvSpec(gymnasium_id(find(game).info.id), f"{SeatEnv.__module__}:SeatEnv")
    made = gymnasium.make(spec, game=game, **settings)  # It checks the settings.
    single, kernel = made.unwrapped, find(game).parts.kernel
    assert isinstance(single, SeatEnv)
    assert made.spec
    plain = not single.render_mode and single.episodes.players <= MOST_PLAYERS
    if kernel and single.rival in kernel.RIVALS and plain:
        return KernelEnv(num_envs, single, mode, made.spec.max_episode_steps)
    extra = {"autoreset_mode": mode}
    return gymnasium.make_vec(spec, num_envs, "sync", extra, game=game, **settings)


class KernelEnv(VectorEnv[Observation, Any, Array]):
    """It gives what Gymnasium's SyncVectorEnv would, over so many copies of `single`."""

    def __init__(
        self, count: int, single: SeatEnv, mode: AutoresetMode, most_steps: int | None
    ) -> None:
        self.num_envs, self.layout, self.autoreset_mode = count, single.layout, mode
        self.metadata = {"autoreset_mode": mode, "render_modes": []}
        self.single_observation_space, self.single_action_space = self.layout.new_spaces()
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self._episodes = single.episodes
        self._seat, self._most_steps = single.chosen_seat, most_steps or sys.maxsize
        kernel = find(self.layout.game).parts.kernel
        assert kernel
        self._tables = kernel.tables(count, self._episodes.players, str(single.rival))
        self._seeds, self._rows = RowSeeds(count), np.arange(count)
        self._steps, self._ended = np.zeros(count, int), np.zeros(count, bool)
        self._dealt = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        chosen = np.ones(self.num_envs, bool)
        if isinstance(options, Mapping) and "reset_mask" in options:
            options = dict(options)  # Wrappers read the caller's after this.
            chosen = self._checked_mask(options.pop("reset_mask"))
        rules, rows = self._episodes.options_with(options), np.flatnonzero(chosen)
        seeds = self._seeds.reseed(rows, seed)
        super().reset(seed=seed if isinstance(seed, int) else None)
        self._deal(rows, rules, seeds)
        self._dealt = True
        played = self._look(self._rows)
        return _seen(played), _info(chosen, action_mask=played.masks)

    def step(self, actions: Any) -> tuple[Observation, Array, Array, Array, Info]:
        actions, playing = self._checked_actions(actions), ~self._ended
        self._steps += 1
        self._deal(np.flatnonzero(self._ended), self._episodes.options)
        played = self._tables.play(self._rows, actions)
        truncated = self._steps >= self._most_steps
        self._ended, info = played.over | truncated, {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._ended.any():
            playing = ~self._ended
            info = self._begin_again(played)
        info |= {"action_mask": played.masks.copy(), "_action_mask": np.ones(self.num_envs, bool)}
        info |= _info(playing, illegal=played.illegal)
        return _seen(played), played.rewards, played.over, truncated, info

    def action_masks(self) -> Array:
        self._require_deal()
        return np.array(self._look(self._rows).masks, bool)

    def call(self, name: str) -> tuple[Any, ...]:
        """For programs that were written for SyncVectorEnv, which asks each single environment."""
        if name not in ("action_masks", "layout"):
            raise UserError(
                f"These games are in the kernel, with no single environments to ask for "
                f"{quote(name)}. For those, pass vectorization_mode='sync' to make_vec."
            )
        return (self.layout,) * self.num_envs if name == "layout" else tuple(self.action_masks())

    get_attr = call

    def render(self) -> None:
        """Like a single environment that has no render_mode, it draws nothing."""

    def _require_deal(self) -> None:
        if not self._dealt:
            raise gymnasium.error.ResetNeeded(NOT_DEALT)

    def _checked_mask(self, mask: object) -> Array:
        if not isinstance(mask, np.ndarray) or (mask.dtype, mask.shape) != (bool, (self.num_envs,)):
            raise UserError(f"reset_mask must be a NumPy array of {self.num_envs} booleans.")
        if not self._dealt and not mask.all():
            raise gymnasium.error.ResetNeeded("Reset every game before only some of them.")
        return mask

    def _checked_actions(self, actions: Any) -> Array:
        """Compiled code checks no bounds. A game that has ended takes no action."""
        self._require_deal()
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise gymnasium.error.ResetNeeded(f"Game {self._ended.argmax()} is over. {NOT_DEALT}")
        given = np.asarray(actions)
        if given.shape not in ((self.num_envs,), (self.num_envs, 1)):
            raise UserError(f"Give {self.num_envs} actions, not an array of shape {given.shape}.")
        given = given.ravel()
        if given.dtype.kind in "iu" and given.min() >= 0 and given.max() < len(self.layout.actions):
            taken = given.astype(np.int64)
        else:
            taken, playing = np.zeros(self.num_envs, np.int64), ~self._ended
            taken[playing] = [self.layout.action_index(action) for action in given[playing]]
        taken[self._ended] = _NO_ACTION
        return taken

    def _deal(self, rows: Array, options: Options, seeds: Sequence[int | None] = ()) -> None:
        if not len(rows):
            return
        drawn, luck, seats = self._seeds.draw(rows)
        deals = drawn.tolist()
        for place, seed in enumerate(seeds):
            deals[place] = deals[place] if seed is None else seed
        seats[:] = seats % self._episodes.players if self._seat is None else self._seat
        self._tables.deal(rows, options, [make_key(deal) for deal in deals], seats, luck)
        self._steps[rows], self._ended[rows] = 0, False

    def _look(self, rows: Array) -> Played:
        return self._tables.play(rows, np.full(len(rows), _NO_ACTION))

    def _begin_again(self, played: Played) -> Info:
        """Put new games in the place of those that have ended, and tell how those ended."""
        ended, rows = self._ended.copy(), np.flatnonzero(self._ended)
        last = np.full(self.num_envs, None)
        for row in rows:
            last[row] = {name: part[row].copy() for name, part in _seen(played).items()}
        told = _info(ended, action_mask=played.masks, illegal=played.illegal)
        self._deal(rows, self._episodes.options)
        played.observations[rows], played.masks[rows], *_ = self._look(rows)
        return {
            "final_obs": last,
            "_final_obs": ended,
            "final_info": told,
            "_final_info": ended.copy(),
        }


def _seen(played: Played) -> Observation:
    return {"observation": played.observations, "action_mask": played.masks}


def _info(present: Array, **entries: Array) -> Info:
    """Gymnasium's form: each array, with zeros in the rows that lack it, and which rows have it."""
    info = {}
    for name, values in entries.items():
        info[name], info[f"_{name}"] = values.copy(), present.copy()
        info[name][~present] = 0
    return info
