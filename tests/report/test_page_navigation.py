"""What a maintainer looks for on the pages, in every sort of run."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from report_samples import WORST, case, explained, group, problem, results

from harness.core import dtypes
from harness.core.results import cases_in, problems_in
from harness.report import page as page_module
from harness.report.conventions import followed
from harness.report.side_by_side import render_comparison

PHONE = {"width": 320, "height": 640}
KINK = problem(verdict="convention", convention="another slope")
KNOWN = problem(verdict="known", entry="77aa01", was="fail")
ASIDE = problem("dtype", verdict="known", policy="own-promotion", was="fail")


def lacking(reason, phase="forward"):
    return problem("missing", phase, "unsupported", reason)


def cell(op, *problems, passes=0, used=0.0, dtype="float32", **more):
    """A group with a case for each problem, and some that pass."""
    cases = [case(f"{op}-{dtype}-{n}", found) for n, found in enumerate(problems)]
    cases += [case(f"{op}-{dtype}-p{n}", bound_used=used) for n in range(passes)]
    return group(op, *cases, dtype=dtype, **more)


def wrong(*findings, **more):
    return problem(phase="backward", worst=WORST, findings=list(findings), **more)


def finding(name, op, harm="wrong", words="gives wrong values"):
    failure = wrong(name)
    return {
        **{"id": name, "title": f"{op}: backward {words}", "harm": harm, "verdict": "fail"},
        **{"phase": "backward", "kind": "value", "ops": [op], "dtypes": ["float32"], "cases": 7},
        **{"example": case(f"{op}-float32-0", failure), "problem": failure, "rerun": "rerun"},
    }


def sound_groups():
    """32 unsupported cases: 3 of a whole op, 8 of a whole dtype, and 21 of others."""
    return [
        cell("exp", lacking("no views"), passes=53, used=0.2),
        cell("exp", *[lacking("no half")] * 8, dtype="float16"),
        cell("conv", *[lacking("no op conv")] * 3),
        cell("conv", passes=2, name="invalid"),
        cell("sort", lacking("no gradient", "backward")),
        cell("sin", passes=1, used=0.9, family="waves"),
        *(cell(f"op{n:02}", lacking("no views"), passes=1) for n in range(19)),
    ]


def run_of(*groups, **changes):
    selection = {
        "ops": sorted({each["op"] for each in groups}),
        "dtypes": ["float16", "float32"],
        "other_ops": [f"unselected{n}" for n in range(40)],
    }
    return results(*groups, selection=selection, **changes)


def failed_run():
    findings = [
        finding("f0", "pow", words="is wrong where y is 0"),
        finding("f1", "tile"),
        finding("f2", "tile", "raises", "raises here and elsewhere"),
        *(finding(f"x{n}", "pow", "precision") for n in range(11)),
        finding("f3", "where", "rules"),
    ]
    tile = cell("tile", wrong("f1"), wrong("f1", "f2"), passes=1, used=0.5)
    tile["cases"][0]["bound_used"] = 4200.0
    failing = [tile, cell("pow", wrong("f0")), cell("where", wrong("f3"))]
    return run_of(*sound_groups(), *failing, cell("elsewhere", passes=1), findings=findings)


def known_run():
    return run_of(*sound_groups(), cell("tile", KNOWN, ASIDE, ASIDE, passes=1))


def incomplete_run():
    run = run_of(*sound_groups(), complete=False)
    run["selection"]["ops"].append("tan")
    return run


def unchecked_run():
    return run_of(cell("conv", *[lacking("no op conv")] * 32))


def old_run():
    run = failed_run()
    del run["selection"]
    for found in run["findings"]:
        del found["harm"]
    for found in problems_in(cases_in(run["groups"])):
        found.pop("findings", None)
    return run


@pytest.fixture
def trimmed(monkeypatch):
    """A run whose page has room for no case's problems and for only seven findings."""
    monkeypatch.setattr(page_module, "_MOST_FINDINGS", 7)
    monkeypatch.setattr(page_module, "PAGE_BYTES", 0)
    return failed_run()


def page_width(page):
    return page.evaluate("document.documentElement.scrollWidth")


def open_everything(page):
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")


def listed_ops(page):
    return page.locator("tr[data-op]:visible th a")


@pytest.mark.slow
@pytest.mark.parametrize(
    "make", [failed_run, known_run, incomplete_run, unchecked_run, old_run, "trimmed"]
)
def test_every_sort_of_run_accounts_for_its_gaps_and_fits_a_phone(visit, request, make):
    page = visit(make() if callable(make) else request.getfixturevalue(make), "#finding-nope")
    expect(page.locator("#not-found")).to_contain_text('Not found: this page has no finding "nope"')
    page.set_viewport_size(PHONE)
    open_everything(page)
    expect(page.locator("#not-covered")).to_contain_text("Unsupported: 32 cases")
    assert sum(map(int, page.locator(".gap td.number").all_inner_texts())) == 32
    assert page_width(page) == 320

    page.click("#sort")
    expect(page.locator("#not-found")).to_be_hidden()
    expect(listed_ops(page).first).to_have_text("conv" if make is unchecked_run else "sin")
    page.click("#not-covered a[href='#op=conv']")
    expect(page.locator(".case").first).to_contain_text("conv-float32-0")
    assert page.evaluate("document.querySelector('dialog').scrollWidth") <= 320
    page.click("#close")
    expect(page.locator("dialog")).to_be_hidden()
    assert page.url.endswith("#sort=bound")


def test_not_covered_expands_its_lists_and_names_what_was_not_selected(visit):
    page = visit(incomplete_run())
    expect(page.locator(".gap > summary")).to_contain_text(
        ["3 cases in 1 op unsupported", "8 cases in 1 dtype", "21 cases in 21 ops"]
    )
    section = page.locator("#not-covered")
    expect(section).to_contain_text("1 selected op not reached: tan")
    expect(section).to_contain_text("10 dtypes not selected: bfloat16, float64, uint8")
    for summary in "unsupported in part", "and 16 more", "40 ops not selected":
        section.get_by_text(summary).click()
    for name in "op18", "unselected39":
        expect(section.get_by_text(name)).to_be_visible()


def test_reasons_that_do_not_fit_are_still_counted(visit, monkeypatch):
    monkeypatch.setattr(page_module, "_SHELL_BYTES", 0)
    page = visit(results(cell("exp", *(lacking(f"reason {n}") for n in range(17)), passes=1)))
    expect(page.locator(".gap td.number")).to_have_text(["1"] * 10 + ["7"])


def test_a_run_records_the_ops_that_it_left_out(run_as):
    assert run_as({}, "--op sign").status == 0
    not_selected = Path("reports/index.html").read_text("utf-8").partition("ops not selected")[2]
    names = not_selected.partition("</details>")[0].split(", ")
    assert "exp" in names
    assert "sign" not in names


def test_a_cell_and_its_cases_lead_to_their_findings(visit):
    page = visit(failed_run())
    page.click("[data-op=tile] td.fail a")
    expect(page.locator("#case-findings li")).to_have_text(
        [
            "2. tile: backward gives wrong values in 2 of these cases",
            "3. tile: backward raises here and elsewhere in 1 of these cases",
        ]
    )
    expect(page.locator(".case").nth(1).locator(".cause")).to_contain_text(["2. tile", "3. tile"])
    page.locator(".cause a").last.click()
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("#finding-f2 .repro")).to_be_in_viewport()


def test_a_cell_of_older_results_lists_the_findings_of_its_op(visit):
    page = visit(old_run(), "#op=tile&dtype=float32")
    expect(page.locator("#case-findings li")).to_contain_text(["2. tile", "3. tile"])
    expect(page.locator("#harms, .finding .badge")).to_have_count(0)


def test_a_trimmed_page_still_ties_cases_to_findings(visit, trimmed):
    page = visit(trimmed, "#op=tile")
    expect(page.locator(".case").first).to_contain_text("Details are left out")
    expect(page.locator(".cause a").first).to_contain_text("2. tile")
    page.goto(page.url.replace("tile", "where"))
    expect(page.locator(".cause")).to_contain_text(["f3, which is in results.json"])
    page.goto(page.url.replace("op=where", "finding-f3"))
    expect(page.locator("#not-found")).to_contain_text("are in results.json")
    expect(page.locator("#harms [value=rules]")).to_have_text("1 differs in rules")


def test_a_closed_finding_gives_one_count_and_the_values(visit):
    run = failed_run()
    untested, tested = (explained(found) for found in run["findings"][:2])
    tested["condition"]["tested"] = True
    tested["smallest"]["got"] = str([1.5] * 200)
    run["findings"][:2] = untested, tested
    page = visit(run)
    for name, values in {
        "f0": "gradient of x: got [1.6], expected [1.08]",
        "f1": "1.5], expected [1.08]",
        "f2": "gradient of x: got nan, expected 0.25 at x=1.5",
    }.items():
        expect(page.locator(f"#finding-{name} > summary")).to_contain_text(
            values, use_inner_text=True
        )
    text = page.locator("#finding-f0").text_content()
    assert (text.count("7 cases"), "dim < 0" in text, "272" in text) == (1, True, False)
    expect(page.locator("#finding-f1 dl")).to_contain_text("272 of 304 fresh cases fail")


def test_findings_are_counted_and_filtered_by_harm(visit):
    page = visit(failed_run())
    expect(page.locator("#harms button:enabled b")).to_have_text(["2", "1", "11", "1"])
    page.get_by_role("button", name="raises on everyday inputs").click()
    page.reload()
    expect(page.locator(".finding:visible .badge")).to_have_text(["raises on everyday inputs"])
    page.get_by_role("button", pressed=True).click()
    expect(page.locator(".finding:visible")).to_have_count(12)


def test_a_cell_looks_checked_only_if_something_was(visit):
    page = visit(known_run())
    expect(page.locator("[data-op=exp] td.pass")).to_have_text("✓ 53 ∅ 1")
    expect(page.locator("[data-op=conv] td.unsupported")).to_have_text("∅ 3")
    expect(page.locator("[data-op=sort] td.unsupported")).to_have_text("∅ 1 forward only")
    expect(page.locator("[data-op=tile] td.known")).to_have_text("! 1/2 § 2")


def test_a_search_puts_the_op_of_that_name_first(visit):
    page = visit(failed_run())
    page.fill("#find", "where")
    expect(page.locator(".finding:visible .title")).to_contain_text(["15. where", "1. pow"])
    expect(page.locator("#found")).to_have_text("2 of 15 shown")
    page.fill("#find", "")
    expect(page.locator(".finding .title").first).to_contain_text("1. pow")
    page.fill("#search", "where")
    expect(listed_ops(page)).to_have_text(["where", "elsewhere"])


@pytest.mark.parametrize("fragment", ["#find=where&show=fail", "#finding-f3"])
def test_closing_an_ops_cases_returns_to_the_same_view(visit, fragment):
    page = visit(failed_run(), fragment)
    open_everything(page)
    link = page.locator("#finding-f3 .ops a")
    link.scroll_into_view_if_needed()
    place = link.bounding_box()
    for close in page.go_back, lambda: page.keyboard.press("Escape"):
        link.click()
        expect(page.locator("#cases-title")).to_be_visible()
        close()
        expect(page.locator("dialog")).to_be_hidden()
        assert page.url.endswith(fragment)
        assert link.bounding_box() == place


def test_ops_sort_by_the_error_of_their_passing_cases(visit):
    page = visit(failed_run())
    by_family = listed_ops(page).all_inner_texts()
    page.click("#sort")
    page.reload()
    expect(page.locator("[aria-sort=descending]")).to_be_in_viewport()
    assert listed_ops(page).all_inner_texts()[:3] == ["sin", "tile", "exp"]
    assert page.locator("td.used").all_inner_texts()[:3] == ["90%", "50%", "20%"]
    listed_ops(page).first.press("ArrowDown")
    expect(page.locator("[data-op=tile] th a")).to_be_focused()
    page.click("#sort")
    expect(listed_ops(page)).to_have_text(by_family)


def test_a_link_to_an_op_or_case_that_is_not_there_says_so(visit):
    page = visit(failed_run(), "#op=nope")
    expect(page.locator("#not-found")).to_contain_text('no case of "nope"')
    page.goto(page.url.replace("nope", "tile&case=nope"))
    expect(page.locator("#range")).to_have_text('Not found: tile has no case "nope".')


def test_cases_set_aside_are_counted_apart_from_known_ones(visit):
    page = visit(known_run())
    expect(page.locator("#counts .known b, #counts .set-aside b")).to_have_text(["1", "2"])
    expect(page.locator("#known td.number")).to_have_text(["1"])
    expect(page.locator("#policies td")).to_contain_text(["own-promotion", "2", "its own rules"])
    page.click("#policies a")
    listed_ops(page).click()
    expect(page.locator(".case.known .cause")).to_have_text("Known divergence 77aa01")
    page.select_option("#case-verdict", "set-aside")
    expect(page.locator(".cause")).to_have_text(["Set aside by the policy own-promotion"] * 2)


def test_a_policy_is_suggested_for_many_findings_of_its_kind(visit):
    groups = [cell(op, wrong(op, policy="finite-only")) for op in "abc"]
    page = visit(results(*groups, findings=[finding(op, op) for op in "abc"]))
    expect(page.locator("#suggestion")).to_contain_text("sets aside 3 findings and 3 cases")
    expect(page.locator("#suggestion code")).to_have_text('policies = ["finite-only"]')


@pytest.mark.parametrize(
    ("problems", "is_listed"),
    [
        ([KINK], True),
        ([KINK | {"verdict": "known", "was": "convention", "entry": "a"}], True),
        ([wrong("f0"), KINK], False),
        ([KNOWN, KINK], False),
    ],
)
def test_conventions_come_only_from_cases_with_nothing_wrong(problems, is_listed):
    run = results(group("tile", case("a", *problems)), findings=[finding("f0", "tile")])
    assert ("another slope" in followed(run)) == is_listed


def test_a_comparison_follows_its_link_counts_harms_and_fits_a_phone(visit, tmp_path):
    makers = [failed_run, known_run, incomplete_run, unchecked_run, old_run]
    runs = [(Path(make.__name__), make()) for make in makers]
    page = visit(render_comparison(runs, tmp_path / "index.html"), "#show=differ")
    expect(page.locator("tr[data-op]:visible th")).to_have_text(["tile"])
    expect(page.locator("[data-op=tile]")).to_be_in_viewport()
    precision = page.locator("#findings tr", has=page.locator("th", has_text="loses precision"))
    expect(precision.locator("td")).to_have_text(["11", "0", "0", "not checked", "not classed"])
    expect(page.locator("#runs tr", has_text="§").locator("td")).to_have_text([*"02000"])
    for width in 800, 320:
        page.set_viewport_size({"width": width, "height": 640})
        assert page_width(page) == width


def test_the_heads_stay_above_their_columns_at_every_width(visit):
    groups = [cell(f"op{n:02}", passes=1, dtype=dtype) for n in range(40) for dtype in dtypes.ALL]
    page = visit(results(*groups))
    lefts = "all => all.map(each => Math.round(each.getBoundingClientRect().x))"
    for width in 1280, 800, 320:
        page.set_viewport_size({"width": width, "height": 640})
        page.locator("[data-op=op39]").scroll_into_view_if_needed()
        expect(page.locator("#matrix thead")).to_be_in_viewport(ratio=0.95)
        heads = page.locator("#matrix thead th").evaluate_all(lefts)[1:]
        assert heads == page.locator("[data-op=op39] td").evaluate_all(lefts)
        assert page_width(page) == width


def test_the_chosen_theme_survives_a_reload(visit):
    page = visit(unchecked_run())
    page.click("#theme")
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 19, 25)")
