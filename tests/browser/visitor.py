"""Somebody at the page. Every wait is for a condition, so a slow machine only takes longer."""

import io
import json
from collections.abc import Callable
from time import monotonic

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from playwright.sync_api import ConsoleMessage, Page

#: The seconds after which a wait is taken to be endless.
PATIENCE = 300

#: Rows of pixels, each red, green and blue from 0 to 255.
Picture = NDArray[np.float64]

TAP = """(code) => {
    for (const type of ["keydown", "keyup"]) document.activeElement.dispatchEvent(new KeyboardEvent(type, { code }));
}"""


class Visitor:
    """A tab with storage of its own."""

    def __init__(self, page: Page, address: str) -> None:
        self.page = page
        self.address = address
        #: What the game would have printed in a terminal.
        self.news: list[str] = []
        self.errors: list[str] = []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _hear(self, message: ConsoleMessage) -> None:
        # WebGL reports its errors as warnings.
        if message.type == "error" or "INVALID_" in message.text:
            self.errors.append(message.text)
        elif message.type == "log":
            self.news.append(message.text)

    def arrive(self) -> None:
        """Loads the page, or loads it again, and waits for the title."""
        self.page.goto(self.address)
        self.until(lambda: self.screen() == "Title" and self.page.is_hidden("#curtain"))

    def screen(self) -> str | None:
        """The `Screen` in view."""
        return self.page.get_attribute("body", "data-screen")

    def let_a_frame_pass(self) -> None:
        """Of two frames, the game has surely been through the whole of one."""
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def until(self, condition: Callable[[], object], pressing: str | None = None) -> None:
        """Lets frames pass until `condition` holds, perhaps with a key pressed before each."""
        end = monotonic() + PATIENCE
        while not condition():
            assert not self.errors, self.errors
            assert self.page.is_hidden("body.stopped"), self.page.inner_text("#curtain")
            assert monotonic() < end, f"still waiting, on {self.screen()}"
            if pressing:
                self.page.keyboard.press(pressing)
            self.let_a_frame_pass()

    def press(self, *keys: str) -> None:
        for key in keys:
            if key.startswith("Arrow"):
                # Down and up at once: on a busy machine, a real press can last long enough to repeat.
                self.page.evaluate(TAP, key)
            else:
                self.page.keyboard.press(key)
            self.let_a_frame_pass()

    def told(self, words: str) -> bool:
        return any(words in line for line in self.news)

    def picture(self) -> Picture:
        return np.asarray(Image.open(io.BytesIO(self.page.screenshot())).convert("RGB"), np.float64)

    def storage(self) -> dict[str, str]:
        return dict(self.page.evaluate("Object.entries(localStorage)"))

    def store(self, items: dict[str, str]) -> None:
        """Has `items` in the site's storage whenever the page starts."""
        self.page.add_init_script(f"Object.assign(localStorage, {json.dumps(items)})")

    def drop(self, name: str, text: str) -> None:
        self.page.evaluate(
            """([name, text]) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([text], name));
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            }""",
            [name, text],
        )
