import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from report_samples import AWKWARD, RERUN, case, group, large_run, mixed_run, problem, results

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
    """Opens a run's page, and afterwards checks that it neither erred nor fetched anything."""
    path = tmp_path / "index.html"
    page = browser.new_page(offline=True, viewport={"width": 1280, "height": 800})
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.on("request", lambda request: requests.append(request.url))

    def open_page(run, fragment=""):
        path.write_text(render_page(run), encoding="utf-8")
        page.goto(path.as_uri() + fragment)
        return page

    yield open_page
    page.close()
    assert errors == []
    assert all(url.startswith(path.as_uri()) for url in requests)


def visible_ops(page):
    return page.locator("tr[data-op]:visible th a")


def test_the_first_screen_gives_the_verdict_and_the_findings(visit):
    page = visit(mixed_run())
    for text in ["1 of 124 cases fails", "was replaced", "gives wrong values", "gelu-float32-bad"]:
        expect(page.get_by_text(text)).to_be_in_viewport()
    expect(page.locator("[data-op=gelu] td")).to_have_text(["✗ 1/121", "✓ 1", "4.2e3\u00d7"])
    expect(page.locator("[data-op=mlp] .tag")).to_have_text("expr: subject, reference")


def test_search_and_filter_survive_a_reload(visit):
    page = visit(mixed_run())
    page.keyboard.press("/")
    page.keyboard.type("CO")
    expect(visible_ops(page)).to_have_text(["mlp", "conv2d"])
    page.select_option("#show", "unsupported")
    page.reload()
    expect(visible_ops(page)).to_have_text(["conv2d"])


def test_a_cell_lists_its_cases_worst_first_in_pages(visit):
    page = visit(mixed_run())
    page.click("[data-op=gelu] td.fail a")
    cases = page.locator(".case")
    expect(cases).to_have_count(50)
    for text in ["values=ties", "gradient of x", "0.25", f"{RERUN} --case gelu-float32-bad"]:
        expect(cases.first).to_contain_text(text)
    expect(cases.nth(1)).to_contain_text("gelu-float32-119")
    page.click("#next")
    page.click("#next")
    expect(page.locator("#range")).to_contain_text("101 to 121 of 121")
    page.select_option("#case-verdict", "fail")
    expect(cases).to_have_count(1)
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()


def test_the_matrix_works_by_keyboard(visit):
    page = visit(mixed_run())
    page.focus("[data-op=mlp] th a")
    for key in "ArrowDown", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(page.locator(".case")).to_contain_text("the subject has no conv2d")
    page.keyboard.press("Escape")
    expect(page.locator("[data-op=conv2d] td a")).to_be_focused()
    assert "op=" not in page.url


def test_a_link_leads_to_a_case(visit):
    page = visit(mixed_run(), "#op=gelu&case=gelu-float32-007")
    expect(page.locator(".chosen")).to_contain_text("gelu-float32-007")
    expect(page.locator(".chosen")).to_be_in_viewport()


def test_a_link_leads_to_a_folded_finding(visit):
    run = results(*(group(op, case(op, problem())) for op in "abcdefghijkl"))
    page = visit(run, f"#finding-{run['findings'][-1]['id']}")
    expect(page.get_by_text(f"{RERUN} --case l")).to_be_in_viewport()


def test_the_theme_follows_the_system_and_can_be_switched(visit):
    page = visit(mixed_run())
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 19, 25)")
    page.click("#theme")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_text_from_specs_and_subjects_stays_text(visit):
    raised = problem("exception", message=AWKWARD, traceback=AWKWARD)
    item = case(AWKWARD, raised, call=AWKWARD, triggers=AWKWARD)
    side = {"name": AWKWARD, "version": AWKWARD}
    run = results(
        group(AWKWARD, item, family=AWKWARD), subject=side, notes=[AWKWARD], rerun=AWKWARD
    )
    page = visit(run)
    visible_ops(page).click()
    for selector in "h1", "#notes", ".finding pre", "#cases-title", ".case pre", ".case .command":
        expect(page.locator(selector)).to_contain_text(AWKWARD)
    expect(page.locator("img")).to_have_count(0)


def test_a_large_run_stays_under_five_megabytes(visit, tmp_path):
    page = visit(large_run(), "#op=operation239")
    expect(page.locator("#range")).to_contain_text("1 to 50 of 630")
    assert (tmp_path / "index.html").stat().st_size < 5_000_000
