from facedown.analysis.review import Review
from tests.games.stacking import play, stacked

from .playing import played


def review(game, names=()):
    return Review(game, 0, names).work().report()


def test_a_showdown_is_told_with_the_players_names():
    game = play(stacked("guess-that-card", "AH 8C AD", players=2, hands=1), "bet 2; call")
    turn = review(game, ["Ada", "Bo"])["turning_point"]
    assert (turn["frame"], turn["cause"]) == (1, "luck")
    assert turn["text"].startswith("Move 2: The mystery card was A♥: you had 8♣ and Bo had A♦.")
    assert turn["named"] == turn["text"].replace("you", "Ada")
    assert "Bo won the pot of 6 chips. That cost" in turn["text"]


def test_a_loss_turns_on_a_mistake_that_stands_out():
    found = review(played("lucky-o", "random", 1))
    slips = [each for each in found["decisions"] if each["mark"] == "mistake"]
    worst = max(slips, key=lambda each: each["cost"])
    assert found["mistakes"] == len(slips)
    turn = found["turning_point"]
    assert (turn["frame"], turn["cause"]) == (worst["frame"], "move")
    assert turn["text"] == (
        f"Move {worst['frame'] + 1}: You chose “{worst['played'].name}” "
        f"over “{worst['best'].name}”. That cost {worst['cost']:.2f} cards."
    )


def test_a_game_of_even_swings_has_no_turning_point():
    found = review(played("color-game", "expert", 1, 1))
    assert found["turning_point"] is None
    assert found["words"]["fortune"] == f"Luck {found['words']['luck']}."


def test_a_win_says_how_low_the_chance_fell():
    found = review(played("blackwidowstar", "easy", 1))
    lowest = found["par"] + min(found["chart"]["luck"])
    assert found["result"] == 1
    assert found["words"]["fortune"] == f"At its lowest, your chance was about {lowest:.0%}."
