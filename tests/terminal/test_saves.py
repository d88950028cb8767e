"""No move is lost, and no other game is replaced."""

import json
import os
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import facedown
from facedown.core.files import write_whole
from facedown.terminal.data_folder import data_folder, made_data_folder
from facedown.terminal.seats import saves
from facedown.terminal.seats.keeping import Copy, Keeper, claimed
from tests.support.server import until
from tests.support.terminal import Terminal

pytestmark = pytest.mark.usefixtures("home")
posix = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX files or terminals.")
JOURNAL = Path(__file__).parents[1] / "fixtures/terminal-2.jsonl"


@contextmanager
def disk_full_at(size):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    writing, sys.dont_write_bytecode = sys.dont_write_bytecode, True  # It would be cut short.
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
        sys.dont_write_bytecode = writing


def moves_in(path):
    return [move for _, move in facedown.loads(saves.read_record(Path(path))).moves]


def solo(*moves):
    saved = saves.SavedGame(facedown.new("color-game", 1, seed=1), (), 1)
    for move in moves:
        saved.game.play(0, move)
    return saved


def make(keeper, saved, move):
    saved.game.play(0, move)
    return keeper.keep((0, move))


def test_a_journal_that_a_release_left_is_gone_on_with_and_replayed(here):
    assert "Move 12 of 12" in here("replay", JOURNAL).stdout
    assert "deck: 40 hidden" in here("play", JOURNAL, "--resume").stdout
    saved = saves.read_saved_game(saves.unfinished(None)[0].read_bytes())
    assert (saved.bots, saved.seed) == (("easy",) * 3, 1)


@pytest.mark.parametrize(("cut", "junk", "left"), [(1, b"", 12), (4, b"", 11), (4, bytes(99), 11)])
def test_a_torn_last_line_loses_only_itself(cut, junk, left, home):
    (home / "torn").write_bytes(JOURNAL.read_bytes().rstrip()[: 1 - cut or None] + junk)
    assert moves_in("torn") == moves_in(JOURNAL)[:left]


def test_damage_within_a_journal_is_not_taken_for_its_end(here, home):
    first, _, *rest = JOURNAL.read_bytes().splitlines(keepends=True)
    (home / "a").write_bytes(b"".join([first, b"[0,\n", *rest]))
    assert "Line 2 of the save is damaged" in here("play", "a", "--resume").stderr


def test_a_move_adds_one_line_and_rewrites_nothing(home):
    keeper = Keeper(saved := solo(), Copy(home / "a.json", saved))
    keeper.keep(None)
    before = saved.path(".jsonl").read_bytes()
    make(keeper, saved, "red")
    assert saved.path(".jsonl").read_bytes() == before + b'[0,"red"]\n'
    assert moves_in("a.json") == []


@posix
def test_a_journal_is_whole_again_once_the_disk_has_room():
    keeper = Keeper(saved := solo(), None)
    keeper.keep(None)
    with disk_full_at(saved.path(".jsonl").stat().st_size + 3):
        assert "can't be saved" in make(keeper, saved, "red")
    assert moves_in(saved.path(".jsonl")) == []
    assert make(keeper, saved, "black") == ""
    assert moves_in(saved.path(".jsonl")) == ["red", "black"]


def test_without_a_data_folder_each_move_goes_to_the_copy(home):
    (home / "data").touch()
    keeper = Keeper(saved := solo(), Copy(home / "a.json", saved))
    assert make(keeper, saved, "red") == ""
    assert moves_in("a.json") == ["red"]


@posix
def test_a_failed_write_leaves_the_file_and_nothing_else(home):
    (home / "a.json").write_bytes(solo("red").as_record())
    copy = Copy(home / "a.json", solo("red", "red"))
    with disk_full_at(100):
        assert copy.write().startswith("Can't write")
    assert (moves_in("a.json"), os.listdir()) == (["red"], ["a.json"])


@posix
def test_a_link_and_permissions_outlast_a_write(home):
    (home / "real").touch()
    (home / "real").chmod(0o660)
    (home / "link").symlink_to("real")
    write_whole(home / "link", b"new")
    assert (home / "link").is_symlink()
    assert ((home / "real").read_text(), (home / "real").stat().st_mode & 0o777) == ("new", 0o660)


@posix
def test_a_record_joins_output_that_is_sent_to_a_file(here):
    said = here("play", "color-game", "--save", "/dev/stdout", typed="r").stdout
    assert said.index("You said red") < said.index('{"format":1') < said.index("The record is in")


@pytest.mark.parametrize("held", [solo("black").as_record(), b"My notes"], ids=["game", "notes"])
def test_what_a_file_holds_is_replaced_only_when_asked(held, here, home):
    (home / "a.json").write_bytes(held)
    line = ["play", "color-game", "--players", 1, "--seed", 1, "--save", "a.json"]
    refused = here(*line, typed="r")
    assert (refused.returncode, (home / "a.json").read_bytes()) == (2, held)
    assert "--overwrite" in refused.stderr
    assert here(*line, "--overwrite", typed="r").returncode == 0
    assert moves_in("a.json") == ["red"]


def test_a_file_that_another_game_takes_meanwhile_is_left(home):
    copy = Copy(home / "a.json", solo("red"))
    assert copy.write() == ""
    (home / "a.json").write_bytes(solo("black").as_record())
    assert "left as it is" in copy.write()
    assert moves_in("a.json") == ["black"]


def test_a_damaged_save_is_named_and_the_next_is_offered(here):
    here("play", "color-game", "--players", 1, typed="r")
    (sound,) = saves.unfinished(None)
    os.utime(sound, (1, 1))
    (damaged := data_folder() / "pickle.0123abcd.json").write_text('{"form')
    done = here("play", "--resume", typed="b")
    assert (done.returncode, moves_in(sound), damaged.read_text()) == (2, ["red"], '{"form')
    assert f"Can't go on with {damaged}. The record is not valid JSON" in done.stderr
    assert "Color Game, after 1 move. To go on with it: facedown play" in done.stderr
    assert str(sound) in done.stderr


def test_a_game_is_played_in_one_terminal_at_a_time(here):
    with claimed(solo("red")) as saved:
        Keeper(saved, None).keep(None)
        assert "another terminal" in here("play", "--resume", typed="b").stderr
    assert here("play", "--resume", typed="b").returncode == 0
    assert [moves_in(path) for path in saves.unfinished(None)] == [["red", "black"]]


def test_going_on_from_an_older_record_loses_no_later_move(here):
    here("play", "color-game", "--players", 1, "--save", "a.json", typed="r")
    here("play", "--resume", typed="r\nr")
    here("play", "a.json", "--resume", typed="b")
    assert sorted(map(moves_in, saves.unfinished(None))) == [["red", "black"], ["red"] * 3]


def test_a_damaged_journal_is_set_aside_and_not_written_over(here, home):
    (home / "a.json").write_bytes((saved := solo("red")).as_record())
    made_data_folder()
    saved.path(".jsonl").write_text("half")
    assert here("play", "a.json", "--resume").returncode == 0
    assert saved.path(".jsonl.damaged").read_text() == "half"


def test_a_finished_game_leaves_one_file_that_only_a_newly_played_one_replaces(here, home):
    here("play", "color-game", "--players", 1, typed="r\n" * 52)
    assert os.listdir(data_folder()) == ["color-game.finished.json"]
    mine = (data_folder() / "color-game.finished.json").read_bytes()
    (home / "other.json").write_bytes(solo(*["black"] * 52).as_record())
    assert here("play", "other.json", "--resume").returncode == 0
    assert here("play", "color-game", "--save", "other.json").returncode == 2
    assert [path.read_bytes() for path in data_folder().iterdir()] == [mine]


@posix
@pytest.mark.slow
def test_at_a_terminal_it_asks_and_the_copy_keeps_up(here, home):
    here("play", "color-game", "--players", 1)
    os.utime(saves.unfinished(None)[0], (1, 1))
    (data_folder() / "pickle.0123abcd.json").touch()
    with Terminal("play", "--resume", "--plain") as terminal:
        terminal.shows("Go on with that?")
        terminal.enter("y", "red or black?")
    (home / "a.json").write_text("{}")
    with Terminal("play", "color-game", "--players", 1, "--save", "a.json") as terminal:
        terminal.shows("Replace it?")
        terminal.enter("y", "red or black?")
        terminal.enter("r", "You said red")
        until(lambda: json.loads((home / "a.json").read_text())["moves"] == [[0, "red"]])


def test_undo_takes_back_a_move_and_its_replies_and_the_record_stays_practice(here):
    first = "play", "color-game", "--players", "2", "--seed", "1", "--save", "a.json"
    said = here(*first, typed="undo\nred\nred\nundo\nblack\n").stdout
    assert "You have no move to take back." in said
    assert "You took your move back. This game is practice." in said
    assert (moves_in("a.json")[::2], len(moves_in("a.json"))) == (["red", "black"], 4)
    here("play", "--resume", "--save", "a.json", typed="red\n")
    assert moves_in("a.json")[::2] == ["red", "black", "red"]
    assert json.loads(Path("a.json").read_text("utf-8"))["practice"]


def test_a_kill_after_an_undo_leaves_one_save_which_is_practice():
    saved = solo("red", "red")
    Keeper(saved, None).close()
    keeper = Keeper(saved, None)
    saved.game.rewind(1)
    keeper.keep("taken back")
    make(keeper, saved, "black")
    (path,) = saves.unfinished(None)
    assert moves_in(path) == ["red", "black"]
    assert saves.read_saved_game(saves.read_record(path)).practice
