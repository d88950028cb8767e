"""Pickle's vector environment, held to Gymnasium's own vector of single environments."""

import copy
import pickle
import subprocess
import sys
from collections import Counter
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import vector as wrappers

import facedown
from facedown.envs.vector import KernelEnv
from facedown.games.pickle.expert import kernel
from facedown.games.pickle.expert.kernel.vector import tables

ID = "facedown/Pickle-v0"
OPTIONS = facedown.GAMES["pickle"].options


@pytest.fixture(autouse=True)
def _plain_python_unless_slow(request, monkeypatch):
    if request.node.get_closest_marker("slow"):
        assert kernel.load_vector()
    else:
        monkeypatch.setattr(tables, "load_vector", lambda: None)


def house_rules(luck):
    powers = [name for name, option in OPTIONS.items() if option.default is None]
    ranks = luck.sample(OPTIONS["low_card"].choices, len(powers))
    rules = {name: luck.choice(option.choices or (True, False)) for name, option in OPTIONS.items()}
    rules |= {name: luck.choice((rank, None)) for name, rank in zip(powers, ranks, strict=True)}
    return rules | {"hand_size": luck.randint(3, 5)}


def make(count=2, **settings):
    many = gymnasium.make_vec(ID, count, **{"players": 2, "bots": "greedy"} | settings)
    assert isinstance(many, KernelEnv)
    return many


def pair(count, mode=AutoresetMode.NEXT_STEP, **settings):
    settings = {"players": 2, "bots": "greedy"} | settings
    singles = gymnasium.make_vec(ID, count, "sync", {"autoreset_mode": mode}, **settings)
    return make(count, autoreset_mode=mode, **settings), singles


def actions_for(seen, luck):
    """Mostly the lowest cards, so that games end. Now and then it is any action at all."""
    actions = []
    for mask in seen["action_mask"]:
        legal, whim = mask.nonzero()[0].tolist(), luck.random()
        if whim < 0.1 or not legal:
            actions.append(luck.randrange(len(mask)))
        else:
            actions.append(luck.choice(legal if whim < 0.4 or legal[0] > 112 else legal[:2]))
    return np.array(actions)


def alike(ours, theirs):
    """Where no row has been told whether its action was illegal, only ours has the key."""
    if "illegal" in ours[-1] and "illegal" not in theirs[-1]:
        assert not ours[-1].pop("_illegal").any()
        assert not ours[-1].pop("illegal").any()
    assert data_equivalence(ours, theirs, exact=True)
    return ours


def play_alike(both, luck, steps, seen):
    """It gives each ended episode's last reward, and counts the stalemates."""
    ends = Counter()
    for _ in range(steps):
        actions = actions_for(seen, luck)
        seen, rewards, terminated, truncated, _ = alike(*(env.step(actions) for env in both))
        ends.update(rewards[terminated].tolist() + ["cut short"] * truncated.sum())
        ended = terminated | truncated
        if ended.any() and both[0].metadata["autoreset_mode"] is AutoresetMode.DISABLED:
            seen, _ = alike(*(env.reset(options={"reset_mask": ended}) for env in both))
    return ends


def under_random_rules(seed, count, steps):
    luck = Random(seed)
    players = 2 + seed % 7
    seat = luck.choice((None, luck.randrange(players)))
    mode = list(AutoresetMode)[seed % 3]
    both = pair(count, mode, players=players, options=house_rules(luck), seat=seat)
    seen, _ = alike(*(env.reset(seed=seed) for env in both))
    return play_alike(both, luck, steps, seen)


@pytest.mark.parametrize("seed", [0, 1, 5])
def test_it_is_the_single_environment_under_any_rules(seed):
    assert under_random_rules(seed, count=2, steps=60)


@pytest.mark.slow
def test_so_it_is_when_compiled():
    ends = sum((under_random_rules(seed, count=3, steps=120) for seed in range(7, 49)), Counter())
    assert min(ends[0], ends[1]) > 5


def test_a_stalemate_ends_alike():
    both = pair(1, players=3, options={"preset": "palace"})
    alike(*(env.reset(seed=3273) for env in both))
    over = False
    while not over:
        seen, _, (over,), *_ = alike(*(env.step([0]) for env in both))
    assert seen["observation"][0, both[0].layout.fields["idle"]] == 1


def test_the_rare_shuffle_that_passes_over_a_word_is_alike():
    both = pair(1, players=8, options={"jokers": True})
    alike(*(env.reset(seed=2326453) for env in both))


@pytest.mark.parametrize("mode", AutoresetMode)
def test_episodes_are_cut_short_and_begun_again_alike(mode):
    both = pair(2, mode, max_episode_steps=2, seat=None)
    seen, _ = alike(*(env.reset(seed=5) for env in both))
    assert play_alike(both, Random(1), 12, seen)["cut short"] >= 8


def test_every_way_to_reset_is_alike():
    both, luck = pair(3, seat=None), Random(1)
    some = np.array([True, False, True])
    for how in [
        {"seed": 7},
        {},
        {"seed": [3, None, 2**70]},
        {"options": {"jokers": True, "hand_size": 3}},
        {"seed": 9, "options": {"reset_mask": some, "preset": "palace"}},
        {"options": {"reset_mask": ~some}},
    ]:
        seen, _ = alike(*(env.reset(**copy.deepcopy(how)) for env in both))
        play_alike(both, luck, 4, seen)
    for _ in range(70):  # More than are drawn at a time.
        alike(*(env.reset(options={"reset_mask": ~some}) for env in both))
    assert both[0].np_random_seed == 9
    for name in ("single_observation_space", "observation_space", "action_space"):
        assert getattr(both[0], name) == getattr(both[1], name)


def test_without_a_seed_no_two_rows_or_runs_are_alike():
    rows = [row.tobytes() for _ in range(2) for row in make(4).reset()[0]["observation"]]
    assert len(set(rows)) == 8


def test_gymnasiums_wrappers_see_no_difference():
    def wrapped(env):
        env = wrappers.FlattenObservation(wrappers.RecordEpisodeStatistics(env))
        return wrappers.DictInfoToList(wrappers.NormalizeReward(env))

    both, lengths = [wrapped(env) for env in pair(2, max_episode_steps=9)], []
    assert data_equivalence(*(env.reset(seed=1) for env in both))
    for _ in range(20):
        ours, theirs = (env.step(np.zeros(2, int)) for env in both)
        for info in (*ours[-1], *theirs[-1]):
            if "episode" in info:
                del info["episode"]["t"]
                lengths.append(info["episode"]["l"])
        assert data_equivalence(ours, theirs)
    assert lengths == [9] * 8


def test_bad_input_is_refused_and_changes_nothing():
    both = pair(2)
    many = both[0]
    with pytest.raises(gymnasium.error.ResetNeeded):
        many.step([0, 0])
    with pytest.raises(gymnasium.error.ResetNeeded):
        many.reset(options={"reset_mask": np.array([True, False])})
    alike(*(env.reset(seed=1) for env in both))
    for actions in (
        [0, 172],
        [-1, 0],
        [0.0, 1.0],
        [True, False],
        [0, None],
        [0, 2**63],
        [0, 2**70],
    ):
        with pytest.raises(facedown.UserError, match="whole number from 0 to 171"):
            many.step(actions)
    for actions in (0, [0], [0, 0, 0], np.zeros((2, 2), int)):
        with pytest.raises(facedown.UserError, match="Give 2 actions"):
            many.step(actions)
    for how in ({"seed": [1]}, {"seed": [5, -1]}, {"seed": 1.5}, {"options": {"reset_mask": [1]}}):
        with pytest.raises((facedown.UserError, gymnasium.error.Error), match=r"[sS]eed|mask"):
            many.reset(**how)
    for actions in ([120, 130], np.array([[1], [2]], np.uint8), np.arange(4)[::2]):
        alike(*(env.step(actions) for env in both))
    play_alike(both, Random(1), 2, alike(*(env.reset() for env in both))[0])


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"num_envs": 0}, "from 1 up"),
        ({"players": 13}, "2 to 12 players"),
        ({"seat": 3}, "no seat 3"),
        ({"bots": "nobody"}, "no bot 'nobody'"),
        ({"autoreset_mode": "never"}, "'NextStep', 'SameStep' or 'Disabled'"),
    ],
)
def test_bad_settings_are_refused(settings, cause):
    with pytest.raises(facedown.UserError, match=cause):
        gymnasium.make_vec(ID, **{"bots": "greedy"} | settings)


def test_with_no_autoreset_a_finished_game_must_be_reset():
    many = make(autoreset_mode="Disabled", max_episode_steps=1)
    many.reset(seed=1)
    many.step([0, 0])
    with pytest.raises(gymnasium.error.ResetNeeded, match="Game 0 is over"):
        many.step([0, 0])


def test_what_it_hands_out_is_the_callers_to_keep_or_spoil():
    both, luck = pair(2), Random(1)
    seen, info = alike(*(env.reset(seed=1) for env in both))
    kept = copy.deepcopy(seen)
    info["action_mask"][:] = both[0].action_masks()[:] = 1
    after = alike(*(env.step([0, 0]) for env in both))
    assert data_equivalence(seen, kept)
    for array in (*after[0].values(), *after[1:4], *after[4].values()):
        array[:] = 1
    play_alike(both, luck, 3, after[0])


def test_it_is_copied_pickled_and_made_again_from_its_spec():
    many = make(3, bots="random", seat=None)
    again = gymnasium.make_vec(many.spec)
    assert data_equivalence(many.reset(seed=1), again.reset(seed=1))
    twins = [again, copy.deepcopy(many), pickle.loads(pickle.dumps(many))]
    for _ in range(10):
        step = many.step([0, 0, 0])
        assert all(data_equivalence(step, twin.step([0, 0, 0])) for twin in twins)


def test_it_answers_for_its_masks_as_single_environments_did():
    both = pair(2)
    alike(*(env.reset(seed=1) for env in both))
    assert data_equivalence(*(env.call("action_masks") for env in both))
    assert both[0].get_attr("layout") == both[1].get_attr("layout")
    with pytest.raises(facedown.UserError, match="vectorization_mode='sync'"):
        both[0].get_attr("game")


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"bots": "easy", "max_episode_steps": 3},
        {"bots": facedown.bot("random", 1)},
        {"bots": "greedy", "render_mode": "ansi"},
        {"bots": "random", "game": "water-sharks"},
    ],
)
def test_what_the_kernel_lacks_is_left_to_single_environments(settings):
    both = [gymnasium.make_vec(ID, 2, mode, **settings) for mode in (None, "sync")]
    assert isinstance(both[0], SyncVectorEnv)
    play_alike(both, Random(1), 5, alike(*(env.reset(seed=1) for env in both))[0])


def test_other_games_still_take_wrappers():
    wrapper = gymnasium.wrappers.FlattenObservation
    many = gymnasium.make_vec("facedown/ColorGame-v0", 2, wrappers=[wrapper])
    assert many.reset()[0].shape == (2, 4)


@pytest.mark.slow
def test_the_kernels_random_rivals_play_as_the_readable_ones_do():
    """Their luck is their own, so it is the averages that must agree."""
    settings = {"players": 5, "seat": 4, "options": {"free_pickup": True}, "bots": "random"}
    seen = []
    for env in pair(300, **settings):
        env.reset(seed=1)
        seen.append(np.hstack([env.step([0] * 300)[0]["observation"] for _ in range(3)]))
    gaps = seen[0] - seen[1]
    assert gaps.any()
    assert (abs(gaps.mean(axis=0)) <= 4.5 * gaps.std(axis=0) / 300**0.5).all()


DIGEST = """
import hashlib, sys
if sys.argv[1] == "without":
    sys.modules["numba"] = None
import gymnasium, facedown.envs
many = gymnasium.make_vec("facedown/Pickle-v0", 4, bots="random", seat=None)
many.reset(seed=1)
seen = b"".join(many.step([0] * 4)[0]["observation"].tobytes() for _ in range(200))
entries = [name.split("kernel.")[1] for name in sys.modules if name.endswith(".entries")]
print(hashlib.sha256(seen).hexdigest(), *entries)
"""


@pytest.mark.slow
def test_it_plays_the_same_without_numba_and_compiles_only_its_own_part():
    compiled, plain = (
        subprocess.check_output([sys.executable, "-c", DIGEST, numba], text=True).split()
        for numba in ("with", "without")
    )
    assert compiled == [*plain, "vector.entries"]
