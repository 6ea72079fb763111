"""Each mistake is named at its place, and its fix mends the story."""

import pytest

from studio.engines.donjon import compile_story
from studio.engines.donjon.compiler.files import standard_actions_path
from studio.engines.donjon.syntax.parser import MAX_FAILED_SENTENCES
from tests.support.donjon_play import HALL, Game, fixed, problems_of

COUNTER = "La soif est un compteur.\n"


def rule(body):
    return f"règle avant sauter:\n  {body}\nfin règle"


FIXABLE = [
    ("missing-et", "Le sac est un contenant fermé ouvrable ici."),
    ("missing-last-et", "Le sac est un contenant fermé, ouvrable ici."),
    ("dangling-et", "Le sac est un contenant et fermé ici."),
    ("number-with-est", "Le poids du hall est 12."),
    ("missing-stop", "La clé est un objet ici\nLe sac est un objet ici."),
    ("missing-colon", 'routine sonner.\n  dire "Ding.".\nfin routine'),
    ("missing-end", 'règle avant sauter:\n  dire "Hop.".\nLe sac est un objet ici.'),
    ("missing-end", rule('si le hall est visité:\n    dire "Hop.".')),
    ("wrong-end", 'règle avant sauter:\n  dire "Hop.".\nfin action'),
    ("stray-keyword", rule('dire "Hop.".\n  fin si')),
    ("unclosed-text", 'Sa description est "Un hall.\nLe sac est un objet ici. "Un sac.".'),
    ("unclosed-switch", 'Sa description est "[au hasard]Oui[ou]Non".'),
    ("semicolon", rule('dire "Un.";\n  dire "Deux.".')),
    ("unknown-keyword", "interprter bondir comme sauter."),
    ("unknown-phase", 'action voler:\n  phase epiloge:\n    dire "Non.".\nfin action'),
    ("unknown-setting", "activer l’affichage des sortis."),
    ("unknown-holder", "La clé est un objet dans le halle."),
    ("unknown-place", "La cour est un lieu au nord du hal1."),
    ("undeclared", 'La lampe est un objet ici. La description de la lampee est "Belle.".'),
    ("unknown-verb", "interpréter bondir comme sauuter."),
    ("quoted-synonym", 'Le sac est un objet ici. interpréter "besace" comme le sac.'),
    ("two-positions", "Le sac est un objet ici dans le hall."),
    ("duplicate-action", 'action sauter:\n  dire "Hop.".\nfin action'),
    ("old-rule", 'avant sauter:\n  dire "Un.";\n  arrêter l’action.'),
    ("old-action", 'Le joueur peut voler:\n  dire "Un."; dire "Deux.".'),
    (
        "old-reaction",
        'Jo est une personne ici.\nLa réaction de Jo concernant le hall est:\n  dire "Un.".',
    ),
    ("implicit-state", "Le sac est un contenant ouvrabel ici."),
    ("implicit-kind", "Le sac est un contenent ici."),
    ("unknown-instruction", rule('dirre "Hop.".')),
    ("unknown-name", "La lampe est un objet ici.\n" + rule("effacer la lanpe.")),
    ("unknown-routine", "routine sonner:\nfin routine\n" + rule("exécuter la routine soner.")),
    ("unknown-action", 'règle avant sautter:\n  dire "Hop.".\nfin règle'),
    ("state-never-set", rule('si le hall est visitté, dire "Hop.".')),
    ("rule-on-synonym", 'règle avant observer:\n  dire "Hop.".\nfin règle'),
    ("rule-on-nothing", "La lampe est un objet ici.\nrègle avant prendre la lanpe:\nfin règle"),
    ("missing-colon", 'règle avant sauter\n  refuser "Non.".\nfin règle'),
    ("missing-colon", rule('si le hall est visité\n    dire "Hop.".\n  fin si')),
    ("foreign-comment", "// À revoir. Vite.\nLe sac est un objet ici."),
    ("foreign-comment", rule('# Un saut\n  dire "Hop.".')),
    (
        "split-sinonsi",
        rule(
            'si le hall est visité:\n  dire "a".\nsinon si le hall est obscur:\n  dire "b".\nfin si'
        ),
    ),
    ("alors-for-comma", rule('si le hall est visité alors dire "Hop.".')),
    ("needless-alors", rule('si le hall est visité alors:\n    dire "Hop.".\n  fin si')),
    ("sign-in-condition", COUNTER + rule('si la soif >= 3, dire "Hop.".')),
    ("instruction-form", COUNTER + rule("diminuer la soif de 2.")),
    ("instruction-form", rule('afficher "Hop.".')),
    ("instruction-expected", rule("le hall est obscur.")),
    ("unquoted-text", "Sa description est « Un hall nu »."),
    ("unquoted-text", "Sa description est Un hall nu."),
    (
        "topic-expected",
        'Jo est une personne ici.\nréactions de Jo:\nconcernant:\ndire "Oui.".\nfin réactions',
    ),
    ("misspelt-property", 'Sa descripton est "Nu.".'),
    ("position-with-etre", rule('si le joueur est dans le hall, dire "Hop.".')),
]

ERRORS = [
    ("definition-expected", "Il pleut sur la ville."),
    ("instruction-outside-block", 'dire "Bonjour.".'),
    ("instruction-expected", rule("la porte grince.")),
    ("condition-expected", rule('si la porte, dire "Hop.".')),
    ("unbalanced-brackets", rule('si (le hall est visité, dire "Hop.".')),
    ("media-instruction-form", rule("attendre longtemps.")),
    ("media-file-name", rule("jouer le son gré-lot.mp3.")),
    ("stray-tag", 'Sa description est "Un [sinon] hall.".'),
    ("unclosed-tag", 'Sa description est "Un [hall.".'),
    ("owner-without-article", 'Jo est une personne ici. La description de Jo est "Grand.".'),
    ("complex-name", "La clé de la tour du nord est un objet ici."),
    ("counted-subject", "Des billes sont des objets ici."),
    ("initial-value", "La vie est un compteur initialisé à -5."),
    ("display-option", "La vie est un compteur. Elle est affichée en haut sans façon."),
    ("action-heading", "action aide:\nfin action"),
    ("action-heading", "action creuser le:\nfin action"),
    ("position-expected", "Le banc est un support dans."),
    ("dangling-et", "interpréter bondir et comme sauter."),
    ("synonym-not-a-verb", "interpréter bondir gambader comme sauter."),
    ("slot-order", "action voler cela:\nfin action"),
    ("absent-slot", "action voler:\n  définitions:\n    ceci est un objet.\nfin action"),
    ("routine-name", "routine sonner la cloche:\nfin routine"),
    ("parameter-definition", "routine a:\n  définitions:\n    cela est un nombre.\nfin routine"),
    ("declared-later", 'La description du sac est "Vide.". Le sac est un objet ici.'),
    ("not-a-resource", "Il y a 3 billes ici."),
    ("direction-expected", "La cave est un lieu sous le hall."),
    ("same-place-name", "Le grand hall est un lieu."),
    ("number-in-name", "La salle 3 est un lieu."),
    ("several-positions", "La clé est un objet ici. La clé est dans l’inventaire."),
    ("inside-itself", "Le sac est un contenant dans le pot. Le pot est un contenant dans le sac."),
    ("kind-cycle", "Un elfe est un lutin. Un lutin est un elfe."),
    ("state-exists", "ouvert est un état."),
    ("unknown-state", "désactiver la création automatique des états. Le hall est hanté."),
    ("synonym-taken", "interpréter observer comme examiner."),
    ("media-folder", "Les ressources du jeu se trouvent dans le dossier été."),
]

WARNINGS = [
    (
        "official-ignores",
        "La vie est un compteur.\n" + rule('si la vie est supérieure à 1, dire "a".'),
    ),
    ("official-skips", rule("déplacer le joueur vers le nord.")),
    ("official-compares-words", rule('si le joueur est cela, dire "a".')),
    ("late-continue", "règle après sauter:\n  terminer l’action avant.\nfin règle"),
    ("variable-in-list", "Le sac est une liste.\n" + rule("ajouter ceci à la liste sac.")),
    ("unknown-tag", 'Sa description est "Un [hall].".'),
    ("sets-computed-state", rule("changer le hall est visible.")),
    ("nothing-to-replace", "règle remplacer voler:\nfin action"),
    ("guessed-place", "La cour pavée est un lieu. Le seau est un objet dans la cour."),
    ("name-without-keyword", "Le dé est un objet ici."),
    ("opening-hijacked", "La salle de jeu est un lieu."),
    ("instruction-form", rule("exécuter tout le monde.")),
    ("official-misprints", rule('dire "[nom ici]".')),
    ("property-not-given", rule('changer l’aperçu du hall est "Un hall.".')),
    ("object-in-direction", "La cour est au nord du hall."),
    ("way-taken", "La cour est un lieu au nord du hall. Le parc est un lieu au nord du hall."),
    ("unfit-holder", "Le sac est un objet ici. La clé est un objet dans le sac."),
    ("unfit-holder", "Le sac est un contenant ici. La clé est un objet sur le sac."),
]


@pytest.mark.parametrize(("code", "mistake"), FIXABLE)
def test_the_fix_leaves_no_problem(code, mistake):
    source = HALL + mistake
    (problem,) = problems_of(source)
    assert problem.code == code
    assert problem.place.line > 1
    assert problem.place.column
    assert not problems_of(fixed(source, problem))


@pytest.mark.parametrize(("code", "mistake"), ERRORS)
def test_errors(code, mistake):
    assert code in {problem.code for problem in problems_of(HALL + mistake) if problem.is_error}


@pytest.mark.parametrize(("code", "mistake"), WARNINGS)
def test_warnings_do_not_stop_a_story(code, mistake):
    assert [(p.code, p.is_error) for p in problems_of(HALL + mistake)] == [(code, False)]


@pytest.mark.parametrize(
    ("code", "mistake"),
    [
        ("position-expected", "La cour est un lieu à gauche du hall."),
        ("position-expected", "La clé est un objet fixé près de la porte."),
        ("initial-value", "La soif est un compteur initialisé à trois."),
        ("unquoted-file", "inclure suite.djn."),
        ("definition-expected", 'quand le joueur saute:\n  dire "Hop.".\nfin règle'),
        ("deep-nesting", rule("si le hall est visité:\n" * 300 + "fin si\n" * 300)),
    ],
    ids=lambda value: value[:30],
)
def test_one_mistake_is_one_problem(code, mistake):
    assert [problem.code for problem in problems_of(HALL + mistake)] == [code]


def test_a_file_that_is_no_story_is_given_up():
    problems = problems_of("Il pleut.\n" * 3 * MAX_FAILED_SENTENCES)
    assert len(problems) == MAX_FAILED_SENTENCES + 1
    assert problems[-1].code == "gave-up"


def test_a_real_verb_is_not_taken_for_a_slip():
    (problem,) = problems_of(HALL + "règle avant allumer le hall:\nfin règle")
    assert (problem.code, problem.fixes) == ("unknown-action", ())


def test_one_pass_finds_every_error_in_source_order():
    source = """Le hall est un lieu.
La clé est un objet dans le halle.
Le sac est un contenant fermé ouvrable ici.
règle avant sauter:
  la porte grince.
  si le sac, dire "Non.".
fin règle
Il pleut."""
    assert [problem.place.line for problem in problems_of(source)] == [2, 3, 5, 6, 8]


def test_a_near_name_is_suggested():
    (problem,) = problems_of(HALL + "La clé est un objet dans le halle.")
    assert str(problem).startswith("2:29: error: “halle” is no place")
    assert str(problem).endswith("Did you mean “hall”?")


def test_a_rewritten_version_one_rule_plays():
    source = (
        HALL
        + 'avant sauter:\n  si le hall est visité:\n    dire "Un.";\n  fin si;\n  arrêter l’action.'
    )
    (problem,) = problems_of(source)
    assert Game(fixed(source, problem)).type("sauter") == "Un."


def test_the_standard_actions_have_no_error():
    assert compile_story(standard_actions_path()).ok
