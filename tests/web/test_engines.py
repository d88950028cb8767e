"""A game and a group's session in real WebKit and Firefox, by real clicks and keys."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.browser import WHERE_NEXT
from tests.support.engines import driven, programs
from tests.support.seeded import seeded_table
from tests.support.server import until

from .test_fit import AT_A_TABLE, FAULTS, IN_A_GROUP

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium warns of itself.
]

NOTE_ERRORS = """window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(blockedURI));"""
# A script can't be run before the page's own, so the page's listeners would hear of a press first.
DELIBERATE_LATE = """let clock = 1e9;
const times = new WeakMap();
Object.defineProperty(Event.prototype, "timeStamp", { get() {
  if (!times.has(this)) times.set(this, this.type === "click" ? clock : (clock += 1000));
  return times.get(this);
} });"""
MIDDLE_OF = """const [selector, words] = arguments;
const all = [...document.querySelectorAll(selector)];
const found = all.findLast((each) => each.textContent.includes(words));
if (!found || found.disabled) return null;
found.scrollIntoView({ block: "center" });
const { x, y, width, height } = found.getBoundingClientRect();
return [x + width / 2, y + height / 2];"""


class Tab:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def open(self, url):
        self.driver.get(url)
        self.run(NOTE_ERRORS + DELIBERATE_LATE)

    def click_at(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(int(x), int(y)).click()
        actions.perform()

    def press(self, words, selector="button, a"):
        self.click_at(*until(lambda: self.run(MIDDLE_OF, selector, words), 60))

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def shows(self, selector, words=""):
        until(lambda: self.run(MIDDLE_OF, selector, words), 60)

    def faults(self, selector):
        return self.run(f"return ({FAULTS})(arguments[0])", selector)

    def move_on(self):
        """Click what moves the game on, and say whether it is over."""
        where = self.run(f"return ({WHERE_NEXT})()")
        if isinstance(where, list):
            self.click_at(*where)
        return where == "over"


@pytest.fixture(params=["WebKit", "Firefox"])
def tab(request, tmp_path):
    if missing := [name for name, path in programs(request.param).items() if not path]:
        pytest.skip(f"{request.param.upper()} IS UNTESTED: install {' and '.join(missing)}.")
    with driven(request.param, tmp_path) as driver:
        driver.set_window_size(1024, 850)
        yield Tab(driver)


def sit_down(tab, server, game):
    (ada,) = seeded_table(server, game, 3, ["Ada"], bots=2)
    seats = {ada.code: {"token": ada.token, "game": game, "at": 0}}
    tab.run("localStorage['facedown.seats'] = arguments[0]", json.dumps(seats))
    tab.run("location.hash = arguments[0]", f"#/t/{ada.code}")
    tab.shows(f".{game} .card")
    assert tab.faults(AT_A_TABLE) == []
    return ada


def the_start_of_pickle(tab, server):
    """A whole game can be of any length."""
    ada = sit_down(tab, server, "pickle")
    until(lambda: tab.move_on() or ada.get()["decision"] >= 6, 120)


def a_whole_color_game(tab, server):
    ada = sit_down(tab, server, "color-game")
    until(tab.move_on, 120)
    assert ada.get()["over"]
    tab.shows(".ending a", "Review")  # It moves as the result comes in, so it isn't clicked.
    tab.run("location.hash = document.querySelector('.ending [href*=review]').hash")
    tab.shows(".review .board .card")


def a_groups_session(tab):
    tab.run("location.hash = '#/'")
    tab.press("Play cards with a group")
    tab.press("", "textarea")
    tab.type("Margaret, Bill and Joan")
    tab.shows(".attendance li", "Joan")
    tab.press("Start the game")
    tab.shows(".words", "MargaretRed or black?")
    assert tab.faults(IN_A_GROUP) == []
    tab.press("Red", ".answer")
    tab.press("Change Margaret to black")
    tab.shows(".correct", "Change Margaret to red")
    assert tab.faults(IN_A_GROUP) == []
    tab.press("Next: Bill")
    tab.shows(".words", "BillRed or black?")
    tab.type(Keys.PAGE_DOWN)
    tab.press("Next: Joan")
    tab.press("More")
    tab.press("Finish the game now")
    tab.press("Finish", "dialog .primary")
    tab.shows(".results", "made 1 correction")
    assert tab.run("return document.querySelector('tfoot td:last-child').textContent") == "2"


def test_a_game_and_a_groups_session(server, tab):
    tab.open(server.url)
    tab.shows(".tile")
    the_start_of_pickle(tab, server)
    a_whole_color_game(tab, server)
    a_groups_session(tab)
    assert tab.run("return errors") == []
