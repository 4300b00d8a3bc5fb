from pathlib import Path

import pytest
from playwright.sync_api import expect
from report_samples import (
    AWKWARD,
    FIXED,
    RERUN,
    WORST,
    awkward_run,
    case,
    explained,
    explained_run,
    group,
    large_run,
    mixed_run,
    problem,
    results,
)

from harness.report.side_by_side import render_comparison


def visible_ops(page):
    return page.locator("tr[data-op]:visible th a")


def many_findings():
    phases = ["forward", "backward"] * 10
    return results(
        *(group(f"op{n}", case(f"c{n}", problem(phase=phase))) for n, phase in enumerate(phases))
    )


def test_the_first_screen_gives_the_verdict_and_the_findings(visit):
    page = visit(mixed_run())
    for text in ["1 of 124 cases fails", "was replaced", "1 op unsupported", "gives wrong values"]:
        expect(page.get_by_text(text)).to_be_in_viewport()
    expect(page.locator("[data-op=gelu] td")).to_have_text(["✗ 1/121", "✓ 1", "60%"])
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
    run = many_findings()
    last = run["findings"][-1]["id"]
    page = visit(run, f"#finding-{last}")
    expect(page.get_by_text(f"harness repro {last}")).to_be_in_viewport()


def test_findings_are_searched_and_filtered(visit):
    page = visit(many_findings())
    shown = page.locator(".finding:visible")
    expect(shown).to_have_count(12)
    page.press("#all-findings", "Enter")
    expect(shown).to_have_count(20)
    expect(shown.nth(12).locator("summary").first).to_be_focused()
    page.fill("#find", "OP1")
    expect(shown).to_have_count(11)
    page.select_option("#kind", "backward, value")
    page.reload()
    expect(shown).to_have_count(6)


def test_a_finding_shows_all_that_is_known_of_it(visit):
    run = explained_run(script="repro/a.py")
    page = visit(run, scripts={run["findings"][0]["id"]: AWKWARD})
    for text in [
        "1 case in float32",
        "1.5 times the right one",
        "mine/functions.py:99",
        "hidden = gelu(x)",
        "Also breaksmlp",
        "gelu([2.]) in: gradient of x got: [1.6] expected: [1.08]",
        f"harness repro {run['findings'][0]['id']} --out",
        "3 of 6 elements beyond the tight bound",
        "4 of 79 inputs beyond the tight bound",
    ]:
        expect(page.locator(".finding")).to_contain_text(text)
    expect(page.locator(".heat-map .cross")).to_have_count(3)
    page.get_by_text("Show the script").click()
    expect(page.locator(".script code")).to_have_text(AWKWARD)
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_plot_keeps_any_inputs_in_order_and_in_view(visit):
    samples = [[-1e308, -1, -5e-324, 0, 1e-30, 0.5, 2, 1e308], [0], [1], [-3, -2], [0, 1e-9]]
    run = mixed_run()
    findings = [explained(run["findings"][0], curve=[[x, 0] for x in sample]) for sample in samples]
    page = visit(run | {"findings": findings})
    page.locator(".finding").evaluate_all("all => all.forEach(one => one.open = true)")
    expect(page.locator(".curve circle")).to_have_count(sum(map(len, samples)))
    for plot in page.locator(".curve").all():
        places = plot.locator("circle").evaluate_all("all => all.map(one => one.cx.baseVal.value)")
        assert places == sorted(set(places))
        assert 0 < places[0] <= places[-1] < 464


def test_known_and_fixed_entries_show(visit):
    listed = case("log-float32-a", problem(verdict="known", entry="77aa01", was="fail"))
    page = visit(results(group("log", listed), fixed=[FIXED]))
    expect(page.locator("#notes")).to_contain_text("1 known divergence is fixed")
    expect(page.locator("#fixed")).to_contain_text(FIXED["title"])
    page.locator("#known tr", has_text="77aa01").get_by_text("f(x[2x3])").click()
    expect(page.locator(".chosen")).to_contain_text("known as: 77aa01")


def test_runs_side_by_side_with_their_conventions(visit, tmp_path):
    worst = WORST | {"got": "1", "expected": "0", "inputs": "x=0, cotangent=2"}
    worst["values"] = {"x": "0", "cotangent": "2"}
    kink = problem(phase="backward", verdict="convention", convention="another slope", worst=worst)
    lacking = problem("missing", verdict="unsupported")
    runs = [
        (Path(name), results(group("relu", case("a", *problems)), group("exp", case("b")), seed=n))
        for n, (name, problems) in enumerate({"a": [kink], "b": [], "c": [lacking]}.items())
    ]
    page = visit(render_comparison(runs, tmp_path / "index.html"))
    expect(page.locator("#runs thead th")).to_have_text(["", "a", "b", "c"])
    expect(page.locator("#mismatches")).to_contain_text("seed (0, 1, 2)")
    expect(page.locator("tr.convention > *")).to_contain_text(
        ["another slope", "relu: slope is 0.5 at x=0 (reference: 0)", "not seen", "not checked"]
    )
    page.select_option("#show", "differ")
    expect(page.locator("tr[data-op]:visible > *")).to_have_text(["relu", "◇ 1", "✓ 1", "∅ 1"])


def test_the_theme_follows_the_system_and_can_be_switched(visit):
    page = visit(mixed_run())
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 19, 25)")
    page.click("#theme")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_text_from_specs_and_subjects_stays_text(visit):
    selection = {"ops": [AWKWARD], "dtypes": ["float32"], "other_ops": [AWKWARD]}
    page = visit(awkward_run(AWKWARD) | {"selection": selection})
    visible_ops(page).click()
    for selector in [
        *("h1", "#notes", "#coverage table", "#fixed", "#known table", "#cases-title"),
        *(".finding .evidence", "#case-findings", ".case .cause", "#not-covered > p:has(span)"),
        *(".finding .gist", ".smallest", ".heat-map", ".case pre", ".case .command"),
    ]:
        expect(page.locator(selector).first).to_contain_text(AWKWARD)
    expect(page.locator("img")).to_have_count(0)


def test_text_stays_text_side_by_side(visit, tmp_path):
    page = visit(render_comparison([(tmp_path, awkward_run(AWKWARD))], tmp_path / "index.html"))
    for selector in "#runs", "#conventions", "#findings", "#matrix":
        expect(page.locator(selector)).to_contain_text(AWKWARD)
    expect(page.locator("img")).to_have_count(0)


@pytest.mark.slow
def test_a_large_run_stays_under_five_megabytes(visit, tmp_path):
    run = large_run()
    assert (sum(run["counts"].values()), run["counts"]["fail"]) == (100_800, 10_080)
    page = visit(run, "#op=operation159")
    expect(page.locator("#range")).to_contain_text("1 to 50 of 630")
    expect(page.locator(".finding")).to_have_count(320)
    assert (tmp_path / "index.html").stat().st_size < 5_000_000
