"""A browser for the tests of the pages."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.report.page import render_page

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.fail("Chromium is not on PATH. Install it, as in: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page or a run's, and afterwards checks that it neither erred nor fetched anything."""
    path = tmp_path / "index.html"
    page = browser.new_page(offline=True, viewport={"width": 1280, "height": 800})
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.on("request", lambda request: requests.append(request.url))

    def open_page(run, fragment="", scripts=None):
        text = run if isinstance(run, str) else render_page(run, tmp_path, scripts)
        path.write_text(text, encoding="utf-8")
        page.goto(path.as_uri() + fragment)
        return page

    yield open_page
    page.close()
    assert errors == []
    assert all(url.startswith(path.as_uri()) for url in requests)
