from dataclasses import replace

import pytest

from studio.engines.donjon.replay.recordings import StepVerdict, Verifier, accept, expecting
from studio.engines.donjon.replay.replayer import Replayer
from studio.engines.donjon.replay.word_diff import marked
from studio.engines.donjon.saves import encode_save, parse_save
from studio.engines.donjon.saves.model import Expected, Layout
from tests.support.donjon_cellar import CELLAR, WINNING, build_of, save_of

SAME, UNCONFIRMED, DIFFERENT = StepVerdict.SAME, StepVerdict.UNCONFIRMED, StepVerdict.DIFFERENT


def verify(recording, text=CELLAR):
    comparisons = Verifier(Replayer(build_of(text), recording)).verify(recording)
    return {each.step: each for each in comparisons}


def recorded(steps=WINNING):
    save = replace(save_of(steps), layout=Layout.RECORDING)
    return accept(save, Replayer(build_of(), save).turns(save.steps))


@pytest.mark.parametrize(
    ("steps", "official", "verdict"),
    [
        ("c:tirer le levier", "Le cadenas de la {*malle*}@@lien:4@@ saute.{N}", SAME),
        ("c:tirer le levier", "Le cadenas de la malle saute.{N}Autre chose.", UNCONFIRMED),
        ("c:tirer le levier", "Le cadenas de la malle tombe.{N}", DIFFERENT),
        ("c:tirer le levier", "Le cadenas de la malle se referme.{N}", DIFFERENT),
        ("c:ouvrir la malle", "Impossible, dit l'autre moteur.{N}", UNCONFIRMED),
        ("c:prendre la bague", "La bague glisse à votre doigt. Vous avez gagné !", DIFFERENT),
        ("c:parier", 'Pile ou face ?{N}<ul><li>a − "pile"</li><li>b − "face"</li></ul>', SAME),
        ("c:parier", 'Pile ou face ?{N}<ul><li>a − "pile"</li><li>b − "bord"</li></ul>', DIFFERENT),
        ("c:parier|r:b", "La pièce roule sous un tonneau.{N}", SAME),
        ("d:absente", "", DIFFERENT),
    ],
)
def test_an_official_step_is_judged_on_the_authors_text(steps, official, verdict):
    save = save_of(["g:0.5", *steps.split("|")])
    last = len(save.entries)
    assert verify(expecting(save, {last: Expected(official)}))[last].verdict is verdict


def test_an_author_may_write_what_is_also_the_official_stock_wording():
    story = 'La cour est un lieu.\naction situer:\n dire "Vous êtes dans la cour.".\nfin action'
    recording = expecting(save_of(["g:1"]), {0: Expected("Vous êtes dans la cour.{N}")})
    assert verify(recording, story)[0].verdict is UNCONFIRMED


def test_the_official_stand_in_for_a_comma_in_a_choice_is_a_comma():
    official = 'Pile ou face ?<ul><li>a − "pileʔ merci"</li><li>b − "face"</li></ul>'
    recording = expecting(save_of(["g:1", "c:parier"]), {2: Expected(official)})
    assert verify(recording, CELLAR.replace('"pile"', '"pile, merci"'))[2].verdict is SAME


def test_a_step_with_no_recorded_output_is_never_the_same():
    assert {each.verdict for each in verify(save_of(WINNING)).values()} == {UNCONFIRMED}


def test_our_own_recording_is_the_same_until_the_story_changes():
    comparisons = verify(recorded(), "-- Un commentaire.\n" + CELLAR)
    assert {step: each.verdict for step, each in comparisons.items()} == dict.fromkeys(
        [0, 2, 3, 4], SAME
    )


@pytest.mark.parametrize(
    ("old", "new", "step", "state_differs"),
    [
        ("malle saute", "malle cède", 2, False),
        (" Vous avez gagné !", "", 4, False),
        ("malle saute", "{*malle*} saute", 2, False),
        ("    changer la malle n'est plus verrouillée.\n", "", 2, True),
        ("augmente de 5", "augmente de 6", 2, True),
        (", ouvrable et verrouillé", " et ouvrable", 0, True),
    ],
)
def test_our_own_recording_fails_at_the_step_that_changed(old, new, step, state_differs):
    comparisons = verify(recorded(), CELLAR.replace(old, new)).values()
    first = next(each for each in comparisons if each.verdict is not SAME)
    assert (first.step, first.verdict, first.state_differs) == (step, DIFFERENT, state_differs)


def test_a_change_of_style_alone_shows_in_the_diff():
    comparison = verify(recorded(), CELLAR.replace("malle saute", "{*malle*} saute"))[2]
    assert "{+{*" in marked(comparison.words())


PEBBLE = "La grotte est un lieu. Le caillou est un objet caché dans la grotte.\n"


def through_a_file(recording, change=lambda text: text):
    return parse_save(change(encode_save(recording).decode()).encode()).save


def test_what_did_not_exist_when_it_was_recorded_is_ignored():
    comparisons = verify(through_a_file(recorded()), CELLAR + PEBBLE)
    assert {each.verdict for each in comparisons.values()} == {SAME}


def test_a_difference_in_the_world_is_named_at_its_own_step_only():
    comparisons = verify(
        through_a_file(recorded()), CELLAR.replace("augmente de 5", "augmente de 7")
    )
    assert [step for step, each in comparisons.items() if each.verdict is DIFFERENT] == [2]
    [difference] = comparisons[2].differences
    assert str(difference.message) == "score: 7, where 5 was recorded."


def test_a_change_that_was_not_recorded_is_a_difference():
    story = CELLAR.replace(
        "changer le score aug", "changer la bague est cachée. changer le score aug"
    )
    [difference] = verify(recorded(), story)[2].differences
    assert str(difference.message) == "bague: dans malle · caché, where no change was recorded."


def test_a_step_that_the_official_tool_rewrote_is_judged_as_an_official_one():
    recording = through_a_file(recorded(), lambda text: text.replace("Vous ouvrez", "J'ouvre"))
    assert [recording.expected(step).is_ours for step in (2, 3)] == [True, False]
    assert verify(recording)[3].verdict is UNCONFIRMED
