import shutil

import pytest

from clawartifact import InputError, report
from clawartifact.records.store import read_run, write_run
from tests.builders import call, save_run, save_scenario, say, scenario, solved, trial

MARKUP = '<img src=x onerror="document.title=1"></pre><script>document.title=1</script>$\\x$'
CHROMIUM = shutil.which("chromium")


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    folder, task = tmp_path_factory.mktemp("site"), scenario()
    careful = solved(task, say(MARKUP), answer={"large": ["OR-2", MARKUP]})
    lucky = trial(task, *[call("exec", command="true")] * 30, answer={"large": ["OR-2"]})
    for name, model, one in (
        ("a", MARKUP, careful),
        ("b", "scripted/lucky", lucky),
        ("c", "scripted/good", solved(task)),
    ):
        run = read_run(save_run(folder / name, task, [one]))
        run.configuration.model.name = model if name != "a" else f"scripted/{model}"
        write_run(folder / name, run)
    return report(
        folder / "site", [folder / name for name in "abc"], suite=save_scenario(folder / "suite").parent
    )


@pytest.fixture
def page(index):
    if not CHROMIUM:
        pytest.skip("needs chromium")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        quiet = [
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
        ]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)
        page, faults = browser.new_page(viewport={"width": 380, "height": 700}, offline=True), []
        page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.goto(index.as_uri())
        yield page
        browser.close()
    assert faults == []


def test_the_ledger_comes_first_and_fits_a_narrow_screen(page):
    assert page.locator("table").first.locator("tbody tr").count() == 19
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_a_board_sorts_and_switches_its_scoring_view(page):
    board = page.locator(".board").last
    board.evaluate("board => board.open = true")
    names = board.locator("tbody td:nth-child(2) a")
    board.get_by_label("Scoring view").select_option("correctness-only")
    assert board.locator("tbody td:nth-child(3)").all_inner_texts() == ["1.0000", "1.0000", "0.0000"]
    board.get_by_role("button", name="Score").click()
    assert MARKUP in names.first.inner_text()


def test_a_total_leads_to_its_event_and_markup_stays_text(page):
    page.locator(".board").last.evaluate("board => board.open = true")
    page.get_by_role("link", name="onerror").click()
    page.get_by_role("link", name="orders").click()
    page.locator("tr", has_text="failed").get_by_role("link").click()
    assert "answer.json" in page.locator(":target").inner_text()
    assert page.locator("pre").last.inner_text() == MARKUP
    assert page.locator("main img, main script").count() == 0


def test_plots_are_written_as_svg_and_pdf(index):
    pytest.importorskip("matplotlib")
    ranks = next(index.parent.glob("plots/ranks-*.svg"))
    assert ranks.with_suffix(".pdf").read_bytes().startswith(b"%PDF")
    assert ranks.name in index.read_text(encoding="utf-8")


def test_another_folder_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match="something other than a report"):
        report(tmp_path)
