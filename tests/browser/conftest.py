"""Serves target/web on this machine, and opens it in headless Chromium."""

import shutil
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import Browser, Playwright, sync_playwright
from visitor import PATIENCE, Visitor

TARGET = Path(__file__).parents[2] / "target"


@pytest.fixture(scope="session")
def address() -> Iterator[str]:
    """The site is in a folder of the server's, as it is on most hosts."""
    files = partial(SimpleHTTPRequestHandler, directory=TARGET)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/web/"
        server.shutdown()


@pytest.fixture(scope="session")
def playwright() -> Iterator[Playwright]:
    with sync_playwright() as playwright:
        yield playwright


def chromium(playwright: Playwright, *flags: str) -> Browser:
    path = shutil.which("chromium")
    assert path, "chromium is not on PATH"
    # It draws in software, and the watchdog would take a slow frame for a hang.
    software = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-watchdog"]
    args = [*software, "--disable-quic", *flags]
    return playwright.chromium.launch(executable_path=path, args=args, timeout=PATIENCE * 1000)


@pytest.fixture(scope="session")
def browser(playwright: Playwright) -> Iterator[Browser]:
    with chromium(playwright) as browser:
        yield browser


def visit(browser: Browser, address: str) -> Iterator[Visitor]:
    with browser.new_page(viewport={"width": 640, "height": 360}) as page:
        visitor = Visitor(page, address)
        yield visitor
    assert not visitor.errors


@pytest.fixture
def visitor(browser: Browser, address: str) -> Iterator[Visitor]:
    """An error in the console fails the test."""
    yield from visit(browser, address)


@pytest.fixture
def visitor_without_webgl2(playwright: Playwright, address: str) -> Iterator[Visitor]:
    with chromium(playwright, "--disable-webgl2") as browser:
        yield from visit(browser, address)
