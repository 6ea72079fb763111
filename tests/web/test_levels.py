import shutil

import pytest
from playwright.sync_api import expect

from studio.app import main
from studio.core.data import data_path
from studio.engines.zwadrax import Level, Status, load_solution, write_level

SAMPLES = data_path("samples", "zwadrax")
KEYS = {"switch": "Space", "activate": "Enter"}


def solution_of(level):
    return load_solution(level.with_suffix(".solution.zws")).keys


def press(page, keys):
    for key in keys:
        page.keyboard.press(KEYS.get(key, f"Arrow{key.title()}"))


@pytest.fixture
def sample_set(tmp_path):
    assert main(["zwadrax", "publish", str(SAMPLES), str(tmp_path / "set.html")]) == 0
    return tmp_path / "set.html"


def test_the_set_is_won_by_keyboard_and_a_game_opens_at_its_winning_move(
    sample_set, visit, download, look, open_window, qtbot, tmp_path
):
    page, levels = visit(sample_set, color_scheme="dark"), sorted(SAMPLES.glob("*.zwl"))
    for level in levels:
        expect(page.locator("#title")).to_have_text(level.stem)
        keys = solution_of(level)
        press(page, ["switch"])
        page.keyboard.press("Backspace")
        press(page, keys)
        expect(page.locator("#status")).to_have_class("won")
        if level != levels[-1]:
            page.keyboard.press("Enter")
    page.reload()
    expect(page.locator("#status")).to_contain_text("Every level is won")
    look(page, "levels-desktop")
    page.click("#levels")
    expect(page.locator("#level-list button", has_text="✓")).to_have_count(len(levels))
    page.keyboard.press("Escape")
    shutil.copy(levels[-1], tmp_path)
    tab = open_window("zwadrax").workspace.open(download(page))
    qtbot.waitUntil(
        lambda: tab.plays.playback.frame is not None and not tab.is_busy, timeout=60_000
    )
    frame = tab.plays.playback.frame
    assert (frame.step, frame.state.status) == (len(keys), Status.WON)


def test_a_level_is_won_by_touch(sample_set, visit, look):
    page, level = visit(sample_set, locale="ru-RU", phone=True), SAMPLES / "08-teleports.zwl"
    page.get_by_role("button", name="Уровни").tap()
    page.get_by_role("button", name=level.stem).tap()
    look(page, "levels-phone")
    for key in solution_of(level):
        page.tap(f"[data-key={key}]")
    expect(page.locator("#status")).to_contain_text("Победа!")
    page.set_viewport_size({"width": 667, "height": 375})
    look(page, "levels-phone-wide")


def test_a_tap_walks_and_a_death_is_told_and_undone(tmp_path, visit, pyodide):
    level = Level(("ab x ", "#### ", "#### ", "#### "))
    (tmp_path / "cliff.zwl").write_bytes(write_level(level))
    arguments = [tmp_path / "cliff.zwl", tmp_path / "cliff.html", "--runtime", pyodide]
    assert main(["zwadrax", "publish", *map(str, arguments)]) == 0
    page = visit(tmp_path / "cliff.html", online=False)
    expect(page.locator("#status")).to_have_text("Alice · Moves: 0")
    box = page.locator("#board").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2 + 96, box["y"] + box["height"] / 2 - 144)
    expect(page.locator("#status")).to_have_text("Alice · Moves: 3")
    press(page, ["right"])
    expect(page.locator("#status")).to_contain_text("Alice: a fall from too high")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#status")).to_have_text("Alice · Moves: 3")
