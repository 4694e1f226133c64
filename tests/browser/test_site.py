"""The site in target/web, as a player meets it."""

import gzip
import json

import numpy as np
from conftest import TARGET
from visitor import Picture, Visitor

PROGRESS = "emberwatch/progress.ron"
SETTINGS = "emberwatch/settings.ron"

#: Notes the loudest sample that is played.
EAVESDROP = """
    window.peak = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        for (const sample of this.buffer.getChannelData(0)) peak = Math.max(peak, sample);
        start.call(this, when);
    };
"""

GAMEPAD = """
    window.pad = { mapping: "standard", axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({})) };
    navigator.getGamepads = () => [null, pad];
"""

#: The canvas loses the keyboard as the game is fetched, and the browser can make no sound.
BAD_START = """
    const fetched = fetch;
    fetch = (address) => (document.activeElement.blur(), fetched(address));
    AudioContext = class { constructor() { throw new Error("no device") } };
"""

FILL_STORAGE = """() => {
    for (let size = 2 ** 22, number = 0; size >= 1; ) {
        try { localStorage.setItem(number++, "x".repeat(size)) } catch { size /= 2 }
    }
}"""


def lit(picture: Picture) -> float:
    """The share of `picture` in warm light."""
    return float(np.mean(picture[..., 0] > picture[..., 2] + 40))


def shaded(picture: Picture) -> float:
    """The share of `picture` in shade, which is indigo."""
    return float(np.mean((picture[..., 2] > picture[..., 0]) & (picture[..., 2] > 30)))


def yard(hour: int) -> str:
    """A flat level with one wall, which runs north from the player. The exit is to the south."""
    rows = ["1" * 20 + ("5" if 8 <= row < 19 else "1") + "1" * 20 for row in range(41)]
    return f"""(version: 1, name: "Двор {hour}", hour: {hour}, day_seconds: 0,
        heights: {json.dumps(rows)}, player: (20, 20), exit: (20, 24), things: [])"""


def test_a_game_begun_by_keys_is_drawn_and_heard_and_outlasts_a_reload(visitor: Visitor) -> None:
    visitor.page.add_init_script(EAVESDROP)
    visitor.arrive()
    visitor.until(lambda: lit(visitor.picture()) > 0.1)
    assert PROGRESS not in visitor.storage()
    title = visitor.picture()

    visitor.until(lambda: visitor.screen() == "Playing", pressing="Enter")
    visitor.until(lambda: lit(picture := visitor.picture()) > 0.1 and shaded(picture) > 0.05)
    visitor.until(lambda: visitor.page.evaluate("peak > 0.001"))
    assert visitor.page.evaluate("peak") <= 1
    playing = visitor.picture()
    assert np.abs(playing - title).mean() > 10
    visitor.press("Escape")
    assert visitor.screen() == "Paused"
    visitor.until(lambda: np.abs(visitor.picture() - playing).mean() > 10)

    saved = visitor.storage()[PROGRESS]
    visitor.arrive()
    assert visitor.storage()[PROGRESS] == saved
    # Only with a game to continue is New game the second row, and a question.
    visitor.press("ArrowDown", "Enter")
    assert visitor.screen() == "Sure(NewGame)"


def test_a_dropped_level_is_played_and_its_shadows_follow_the_sun(visitor: Visitor) -> None:
    def east_over_west() -> float:
        """How much brighter the ground is on one side of the wall than on the other."""
        picture = visitor.picture()
        return float(picture[70:110, 345:390].mean() / max(picture[70:110, 250:295].mean(), 1))

    visitor.arrive()
    visitor.drop("двор.ron", "\ufeff" + yard(8))
    visitor.until(lambda: visitor.told("Двор 8: begun") and east_over_west() > 1.5)
    visitor.page.keyboard.down("s")
    visitor.until(lambda: visitor.told("Двор 8: escaped"))
    visitor.page.keyboard.up("s")

    visitor.drop("двор.ron", yard(18))
    visitor.until(lambda: visitor.told("Двор 18: begun") and 0.1 < east_over_west() < 1 / 1.5)

    visitor.drop("<b>.ron", yard(8).replace("player", "playre"))
    visitor.until(lambda: visitor.page.is_visible("#faults"))
    faults = visitor.page.inner_text("#faults")
    assert faults.startswith("<b>.ron:2:") and "player" in faults
    visitor.press("Escape")
    assert visitor.page.is_hidden("#faults") and visitor.screen() == "Paused"

    visitor.press("ArrowUp", "Enter")
    assert visitor.screen() == "Title"
    assert PROGRESS not in visitor.storage()


def test_saves_that_are_damaged_or_newer_are_kept_and_a_full_store_stops_nothing(visitor: Visitor) -> None:
    earlier = {"emberwatch/progress.kept-1.ron": "first"}
    visitor.store({PROGRESS: "(version: 1, камп", SETTINGS: "(version: 99)", **earlier})
    visitor.arrive()
    visitor.until(lambda: visitor.told("damaged") and visitor.told("newer"))
    assert visitor.storage() == {
        "emberwatch/progress.kept-2.ron": "(version: 1, камп",
        "emberwatch/settings.kept-1.ron": "(version: 99)",
        **earlier,
    }

    visitor.page.evaluate(FILL_STORAGE)
    visitor.until(lambda: visitor.screen() == "Playing", pressing="Enter")
    visitor.until(lambda: visitor.told("storage is full"))


def test_a_gamepad_opens_the_lab_and_every_exhibit_is_drawn(visitor: Visitor) -> None:
    a, b, right_bumper, down = 0, 1, 5, 13

    def tap(button: int) -> None:
        # The pad lets go as soon as the game has seen it, or on a slow machine a press would repeat.
        visitor.page.evaluate(
            """async (button) => {
                pad.buttons[button].pressed = true;
                await new Promise(requestAnimationFrame);
                pad.buttons[button].pressed = false;
            }""",
            button,
        )
        visitor.let_a_frame_pass()

    visitor.page.add_init_script(GAMEPAD)
    visitor.arrive()
    for button in [down, down, a]:
        tap(button)
    assert visitor.screen() == "Lab"
    headings = set()
    for _ in range(7):
        visitor.until(lambda: visitor.picture()[60:280].std() > 5)
        headings.add(visitor.picture()[:24, :240].tobytes())
        tap(right_bumper)
    assert len(headings) == 7
    tap(b)
    assert visitor.screen() == "Title"


def test_a_click_while_loading_costs_no_keys_and_no_sound_stops_nothing(visitor: Visitor) -> None:
    visitor.page.add_init_script(BAD_START)
    visitor.arrive()
    visitor.press("ArrowUp", "Enter")
    assert visitor.screen() == "Credits"


def test_an_error_inside_a_frame_is_shown_on_the_page(visitor: Visitor) -> None:
    visitor.arrive()
    visitor.page.evaluate("gl.viewport = () => { throw new Error('no more frames') }; null")
    visitor.page.wait_for_selector("#detail:has-text('no more frames')")
    assert "has stopped" in visitor.page.inner_text("#trouble")
    assert visitor.errors.pop() == "no more frames"


def test_a_browser_without_webgl2_is_told_so(visitor_without_webgl2: Visitor) -> None:
    page = visitor_without_webgl2.page
    page.goto(visitor_without_webgl2.address)
    assert "needs WebGL2" in page.inner_text("#trouble")
    assert page.is_visible("#trouble") and page.is_hidden("#loading")


def test_the_site_is_under_ten_megabytes_compressed() -> None:
    files = [path for path in (TARGET / "web").rglob("*") if path.is_file()]
    assert 1e6 < sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 10e6
