import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from studio.app import main
from studio.core.data import data_path
from studio.engines.donjon import StepKind
from studio.engines.donjon.saves import read_save
from tests.support.sigame_media import clip, png

SHOW = """
Le titre du jeu est "</title><b>Fête</b>".
Activer l'audio.
Le salon est un lieu.
Sa description est "<img src=x onerror=alert(1)></script> {*Bienvenue*}.".
Le score est un compteur.
Le score est affiché en haut à droite.
action valser:
  afficher l'image bal.png.
  jouer la musique valse.wav en boucle.
  dire "Un pas.".
  attendre touche.
  effacer l'écran.
  dire "Deux pas.".
  attendre 1 seconde.
  dire "Trois pas.".
  changer le score augmente de 3.
  exécuter la routine cloche dans 2 secondes.
fin action
routine cloche:
  dire "Minuit sonne.".
fin routine
"""
LISTEN = """() => {
    const play = Audio.prototype.play;
    window.heard = [];
    Audio.prototype.play = function () { heard.push(this); return play.call(this); };
}"""


@pytest.fixture
def lighthouse(tmp_path):
    story = shutil.copy(data_path("samples", "donjon", "phare.djn"), tmp_path)
    assert main(["donjon", "publish", story, str(tmp_path / "phare.html")]) == 0
    return tmp_path / "phare.html"


def enter(page, *commands):
    for command in commands:
        page.fill("#command", command)
        page.press("#command", "Enter")


@pytest.mark.parametrize("phone", [False, True])
def test_the_sample_is_won_and_its_save_opens_at_the_winning_step(
    lighthouse, visit, download, look, open_window, qtbot, phone
):
    steps = read_save(data_path("samples", "donjon", "phare.sol")).save.steps
    commands = [step.value for step in steps if step.kind is StepKind.COMMAND]
    page = visit(lighthouse, locale="fr-BE", phone=phone)
    enter(page, *commands[:5], "nord")
    page.get_by_role("button", name="Annuler").click()
    page.reload()
    expect(page.locator(".typed")).to_have_count(7)
    enter(page, *commands[5:])
    look(page, f"story-{'phone' if phone else 'desktop'}")
    page.locator("#choices button").first.click()
    expect(page.locator(".note")).to_have_text("La partie est terminée.")
    tab = open_window("donjon").workspace.open(download(page))
    qtbot.waitUntil(lambda: not tab.is_busy, timeout=30_000)
    assert tab.session.current.state.finished
    assert not tab.session.current.turn.before.finished


def test_a_bundle_has_media_waits_timers_and_text_that_stays_text(tmp_path, visit, pyodide):
    (tmp_path / "fete.djn").write_text(SHOW, "utf-8")
    (tmp_path / "bal.png").write_bytes(png())
    (tmp_path / "valse.wav").write_bytes(clip("wav", audio="pcm_s16le"))
    arguments = [tmp_path / "fete.djn", tmp_path / "fete.zip", "--runtime", pyodide]
    assert main(["donjon", "publish", *map(str, arguments)]) == 0
    with zipfile.ZipFile(tmp_path / "fete.zip") as bundle:
        bundle.extractall(tmp_path / "site")
    page = visit(tmp_path / "site" / "index.html", locale="ru", online=False)
    page.evaluate(LISTEN)
    transcript = page.get_by_role("log")
    expect(transcript).to_contain_text("<img src=x onerror=alert(1)></script> Bienvenue.")
    expect(page.locator("#title")).to_have_text("</title><b>Fête</b>")
    expect(page.locator(".bold").last).to_have_text("Bienvenue")
    enter(page, "valser")
    expect(transcript.locator("img")).to_have_js_property("naturalWidth", 8)
    page.wait_for_function("heard.some((audio) => audio.loop && audio.duration === 3)")
    expect(page.get_by_role("button", name="Продолжить")).to_be_focused()
    expect(transcript).not_to_contain_text("Deux pas.")
    page.keyboard.press("x")
    expect(transcript).to_have_text(re.compile(r"^Deux pas\.\s*Trois pas\.\s*Minuit sonne\.$"))
    expect(page.locator("#status-top")).to_contain_text("3")
    expect(page.locator("#command")).to_be_focused()
    page.click("#restart")
    page.locator("#confirm .main").click()
    expect(transcript).not_to_contain_text("Minuit")


def test_a_page_that_cannot_reach_its_runtime_says_so(lighthouse, visit):
    page = visit(lighthouse, locale="de", online=False)
    expect(page.get_by_role("status")).to_contain_text("Check your connection")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
