"""A browser for the tests of the pages."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.report.page import render_page

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def tab():
    """One for all the tests of a file, since a new one costs more than most of them."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.fail("Chromium is not on PATH. Install it, as in: apt-get install chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )
        yield browser.new_page(offline=True)


@pytest.fixture
def visit(tab, tmp_path):
    """Opens a page or a run's, and afterwards checks that it neither erred nor fetched anything."""
    path = tmp_path / "index.html"
    errors, requests = [], []
    listeners = {
        "pageerror": lambda error: errors.append(error),
        "console": lambda message: errors.append(message.text),
        "request": lambda request: requests.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size({"width": 1280, "height": 800})
    tab.emulate_media(color_scheme="light")

    def open_page(run, fragment="", scripts=None):
        text = run if isinstance(run, str) else render_page(run, tmp_path, scripts)
        path.write_text(text, encoding="utf-8")
        tab.goto(path.as_uri() + fragment)
        return tab

    yield open_page
    tab.evaluate("localStorage.clear()")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert errors == []
    assert all(url.startswith(path.as_uri()) for url in requests)
