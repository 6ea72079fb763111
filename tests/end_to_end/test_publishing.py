"""What publishing writes. `tests/web` plays it in a browser."""

import json
import re
import shutil
import zipfile

import pytest
from PIL import Image

from studio.app import main
from studio.core.data import data_path
from studio.engines.donjon import compile_story
from studio.engines.donjon.saves import parse_save
from studio.engines.donjon.web import story_page
from studio.engines.donjon.web.player import Player
from tests.support.window import choose

LEVELS = data_path("samples", "zwadrax")


def manifest_of(html):
    return json.loads(re.search(r'id="manifest">(.*?)</script>', html, re.DOTALL)[1])


def test_a_story_is_published_with_its_unsaved_text_and_its_chapters(open_window, user, tmp_path):
    (tmp_path / "a.djn").write_text(
        'inclure "b.djn".\naction valser:\n  afficher l\'image bal.png.\nfin action\n'
    )
    (tmp_path / "b.djn").write_text("Le salon est un lieu.\n")
    window = open_window("donjon")
    tab = window.workspace.open(tmp_path / "a.djn")
    tab.inspector.sources.editor.insertPlainText("-- unsaved\n")
    user.will_choose_file(tmp_path / "out.html")
    choose(window, "Publish as a web page…")
    source = manifest_of((tmp_path / "out.html").read_text("utf-8"))["arguments"]["source"]
    assert source.startswith("-- unsaved\nLe salon est un lieu.")
    assert "“bal.png” was not found" in tab.banner.text


def test_a_set_is_published_from_its_page(open_window, user, tmp_path):
    window = open_window("zwadrax")
    user.will_choose_file(shutil.copytree(LEVELS, tmp_path / "levels"))
    choose(window, "Open level sets…")
    user.will_choose_file(tmp_path / "set.zip")
    choose(window, "Publish as a web page…")
    with zipfile.ZipFile(tmp_path / "set.zip") as bundle:
        manifest = manifest_of(bundle.read("index.html").decode())
        assert set(manifest["assets"].values()) == set(bundle.namelist()) - {"index.html"}
    assert [name for name, _ in manifest["arguments"]["levels"]] == sorted(
        each.stem for each in LEVELS.glob("*.zwl")
    )


def test_a_game_is_exported_as_an_animated_picture(open_window, user, tmp_path):
    levels, window = shutil.copytree(LEVELS, tmp_path / "levels"), open_window("zwadrax")
    window.workspace.open(solution := levels / "01-steps.solution.zws")
    user.will_choose_file(tmp_path / "a.gif")
    choose(window, "Export the game as an animated picture…")
    assert main(["zwadrax", "animate", str(solution), str(tmp_path / "b.gif")]) == 0
    assert (tmp_path / "a.gif").read_bytes() == (tmp_path / "b.gif").read_bytes()
    with Image.open(tmp_path / "a.gif") as picture:
        assert picture.n_frames > 2 * len(solution.read_text().split())


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["zwadrax", "lonely.zwl"], "lonely.zwl"),
        (["zwadrax", "empty"], "has no levels"),
        (["donjon", "bad.djn"], "bad.djn:1"),
        (["zwadrax", str(LEVELS), "--runtime", "empty"], "does not hold Pyodide"),
    ],
)
def test_what_cannot_be_played_is_not_published(tmp_path, monkeypatch, capsys, arguments, told):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lonely.zwl").write_text("area-height=1\narea-width=3\nline-00=a x\n")
    (tmp_path / "bad.djn").write_text("règle après:\n")
    (tmp_path / "empty").mkdir()
    assert main([arguments[0], "publish", *arguments[1:], "out.html"]) == 1
    assert (told in capsys.readouterr().err, (tmp_path / "out.html").exists()) == (True, False)


def test_a_stored_game_goes_on_with_its_timer_and_the_authors_own_actions(tmp_path):
    (tmp_path / "actions.djn").write_text(
        "action sonner:\n  exécuter la routine écho dans 5 secondes.\nfin action\n", "utf-8"
    )
    (tmp_path / "a.djn").write_text(
        'Le salon est un lieu.\nroutine écho:\n  dire "Ding".\nfin routine\n', "utf-8"
    )
    arguments = story_page(compile_story(tmp_path / "a.djn"), "a").arguments
    first, second = Player(**arguments), Player(**arguments)
    first.start(0)
    first.enter("sonner", 9000, 1000)
    assert second.resume(json.loads(json.dumps(first.record())))["due"] == 6000
    assert second.ring(20_000)["output"][-1]["text"] == "Ding"
    assert list(map(str, parse_save(second.save_file().encode()).save.steps[1:])) == [
        "c:sonner",
        "d:écho",
    ]


def test_every_text_of_a_page_is_in_every_language():
    tables = [
        json.loads(path.read_text("utf-8")) for path in data_path("resources").rglob("texts.json")
    ]
    assert len(tables) == 3
    for key, forms in (entry for table in tables for entry in table.items()):
        fields = {language: set(re.findall(r"{\w+}", text)) for language, text in forms.items()}
        assert fields == dict.fromkeys(("en", "ru", "fr"), fields["en"]), key
