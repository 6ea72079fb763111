"""Rules, choices, routines, and going back."""

import pytest

from studio.core.problems import ProblemError
from studio.engines.donjon import Step, snapshot
from studio.engines.donjon.runtime import trace
from studio.engines.donjon.runtime.events import Rejected, Restarted, RoutineScheduled, Undone
from tests.support.donjon_play import HALL, Game

ROOM = HALL + "Une arme est un objet. La dague est une arme ici. Le pion est un objet ici.\n"
TAKEN = "Vous prenez la dague."


def rule(heading, body):
    return f"règle {heading}:\n{body}\nfin règle\n"


@pytest.mark.parametrize(
    ("timing", "body", "said", "is_taken"),
    [
        ("avant", 'dire "A.".', f"A.\n{TAKEN}", True),
        ("avant", 'arrêter l’action. dire "A.".', "A.", False),
        ("avant", 'refuser "A.". dire "B.".', "A.", False),
        ("après", 'dire "A.".', "A.", True),
        ("après", "changer le pion est déplacé.", TAKEN, True),
        ("après", 'dire "A.". continuer l’action.', f"A.\n{TAKEN}", True),
        ("après", 'continuer l’action avant. dire "A.".', f"{TAKEN}\nA.", True),
    ],
)
def test_a_rule_goes_before_replaces_or_follows(timing, body, said, is_taken):
    game = Game(ROOM + rule(f"{timing} prendre la dague", body))
    assert game.type("prendre dague") == said
    assert game.value("le joueur possède la dague") is is_taken


def test_only_the_closest_rules_run_round_one_on_any_action():
    headings = ("prendre ceci", "prendre un objet", "prendre une arme", "une action quelconque")
    game = Game(ROOM + "".join(rule(f"avant {each}", f'dire "{each}.".') for each in headings))
    assert game.type("p dague").splitlines()[:-1] == ["une action quelconque.", "prendre une arme."]
    assert game.type("p pion").splitlines()[1] == "prendre un objet."


def test_a_rule_counts_its_firings_and_sees_where_a_move_leads():
    body = "si la règle se déclenche pour la deuxième fois, "
    body += 'dire "[intitulé origine], [intitulé orientation].".'
    game = Game(
        HALL + "La cour est un lieu au nord du hall.\n" + rule("après aller dans la cour", body)
    )
    assert game.type("n").startswith("La cour")
    assert game.type("s", "n") == "le hall, le nord."


def test_an_action_can_be_replaced():
    game = Game(HALL + 'règle remplacer sauter:\n dire "Hop.".\nfin action')
    assert game.type("sauter") == "Hop."


def test_reactions_fall_back_from_the_topic_to_the_unknown_to_the_basic():
    game = Game(
        ROOM + 'Jo est une personne ici.\nréactions de Jo:\n basique:\n dire "B.".\n'
        ' concernant la dague ou la pluie:\n dire "T.".\n'
        ' concernant un sujet inconnu:\n dire "I.".\n'
        "fin réactions"
    )
    lines = (
        "parler à Jo",
        "montrer dague à Jo",
        "parler de la pluie avec Jo",
        "interroger Jo sur le pion",
    )
    assert [game.type(line) for line in lines] == ["B.", "T.", "T.", "I."]


CHOICE = """routine demander:
  choisir:
    choix "Oui":
      refuser "Arrêté.".
    choix "[si le hall est obscur]Caché[fin]":
    choix "Non":
      dire "Réponse : [intitulé réponse].".
  fin choisir
fin routine
""" + rule("avant prendre la dague", 'exécuter la routine demander. dire "Suite.".')


def test_a_turn_stops_at_a_choice_and_the_same_state_can_go_either_way():
    game = Game(ROOM + CHOICE)
    assert game.type("prendre dague") == "a − Oui\nb − Non"
    waiting = game.state
    game.type("z")
    assert game.of_kind(Rejected)
    assert game.state is waiting
    assert game.type("b") == f"Réponse : Non.\nSuite.\n{TAKEN}"
    game.state = waiting
    assert game.type("a") == "Arrêté."
    assert game.at("dague") == {"dans hall": 1}


def test_a_free_choice_ignores_case_and_accents():
    game = Game(
        HALL + 'action deviner:\n choisir librement:\n choix "été":\n dire "Oui.".\n autre choix:\n'
        ' si la réponse commence par "hiv", dire "Froid.".\n fin choisir\nfin action'
    )
    game.type("deviner")
    assert game.world["pending"] == "free"
    assert (game.type("ETE"), game.type("deviner", "hiver")) == ("Oui.", "Froid.")


def routine(parameter, said):
    definitions = f"définitions:\n ceci est {parameter}.\nexécution:\n"
    return f'routine noter:\n{definitions} dire "{said}".\nfin routine\n'


ROUTINES = ROOM + "La vie est un compteur initialisé à 3.\n"
ROUTINES += routine("un objet", "objet") + routine("une arme", "arme [intitulé ceci]")
ROUTINES += routine("un nombre", "nombre [c ceci]") + routine("un texte", "texte [ceci]")


@pytest.mark.parametrize(
    ("argument", "said"),
    [
        ("le pion", "objet"),
        ("la dague", "arme la dague"),
        ("7", "nombre 7"),
        ('"a et b"', "texte a et b"),
    ],
)
def test_the_most_precise_routine_is_called_by_a_rule_or_by_a_save(argument, said):
    game = Game(ROUTINES + f"action noter:\n exécuter routine noter avec {argument}.\nfin action")
    assert game.type("noter") == said
    assert game.take(Step.parse(f"d:noter avec {argument}")) == said


def test_a_timer_reads_its_arguments_when_it_runs_out():
    body = "exécuter la routine noter avec la vie dans 2 minutes. changer la vie vaut 9."
    game = Game(ROUTINES + f"action armer:\n{body}\nfin action")
    assert game.type("armer") == ""
    (timer,) = game.of_kind(RoutineScheduled)
    assert timer.milliseconds == 120_000
    assert str(game.engine.firing(game.state, timer)) == "d:noter avec 9"


def test_an_unknown_routine_does_not_fit():
    game = Game(HALL)
    game.take(Step.parse("d:absente"))
    assert [event.problem.code for event in game.of_kind(Rejected)] == ["step-unknown-routine"]


COUNTING = ROOM + (
    "La vie est un compteur.\nroutine tic:\n changer la vie augmente de 100.\nfin routine\n"
    "action compter:\n changer la vie augmente de 1.\nfin action\n"
    "action finir:\n terminer le jeu.\nfin action\n"
)


def test_annuler_takes_back_one_command_at_a_time_and_keeps_routines():
    game = Game(COUNTING)
    game.type(*["compter"] * 20)
    game.take(Step.parse("d:tic"))
    for left in range(19, -1, -1):
        game.type("annuler")
        assert game.of_kind(Undone)
        assert game.value("la vie") == 100 + left
    game.type("annuler")
    assert game.value("la vie") == 100


def test_after_the_end_only_going_back_is_allowed():
    game = Game(COUNTING)
    game.type("finir", "compter")
    assert game.of_kind(Rejected)
    assert game.value("la vie") == 0
    game.type("annuler")
    assert not game.world["finished"]


def test_recommencer_asks_first_unless_the_game_is_over():
    game = Game(COUNTING)
    fresh = game.world
    game.type("compter", "recommencer", "b")
    assert game.value("la vie") == 1
    assert game.type("recommencer", "a") == game.opening
    assert game.of_kind(Restarted)
    assert game.world == fresh
    game.type("prendre pion", "finir", "recommencer")
    assert game.world == fresh
    game.type("compter", "annuler")
    assert game.world == fresh


def test_the_first_seed_does_not_repeat_the_draws_of_the_opening():
    draw = 'sélectionner un nombre compris entre 1 et 1000000. dire "[mémoire nombre].".'
    game = Game(HALL + rule("avant commencer le jeu ou sauter", draw))
    first = game.opening.splitlines()[0]
    assert game.type("sauter").splitlines()[0] != first
    game.take(Step.parse("g:1"))
    assert game.type("sauter").splitlines()[0] == first


def test_a_trace_explains_a_refusal():
    source = ROOM + rule("avant prendre le pion", "") + rule("avant prendre un objet", "")
    source += rule(
        "avant prendre la dague",
        'changer le pion est fixé.\nsi ceci n’est ni fixée ni lue, refuser "Non.".',
    )
    game = Game(source)
    traced = game.engine.trace(game.state, Step.parse("c:p dague"))

    def entries(kind):
        return [entry for entry in traced.entries if isinstance(entry, kind)]

    assert [(e.verb, e.objects) for e in entries(trace.Understood)] == [("prendre", ("la dague",))]
    assert [e.verdict.name for e in entries(trace.RuleTried)] == [
        "OTHER_OBJECTS",
        "OUTRANKED",
        "RUNS",
    ]
    tested = [(e.condition, e.value) for e in entries(trace.Tested)]
    assert tested == [("ceci n’est pas fixée", True), ("ceci n’est pas lue", True)]
    assert [e.span.text for e in entries(trace.Refused)] == ['refuser "Non."']
    before, between, _ = (snapshot(each.state)["elements"]["pion"] for each in traced.instructions)
    assert ("states" in before, between["states"]) == (False, ["fixé"])
    assert game.engine.evaluate(
        traced.instructions[0].state, game.engine.expression("ceci est une arme")
    )


def test_outcomes_compare_between_builds():
    def outcome(source):
        game = Game(source)
        game.type("prendre dague")
        return game.engine.outcome(game.state, game.events)

    assert outcome(ROOM) == outcome("-- Moved down.\n\n" + ROOM)
    assert outcome(ROOM) != outcome(ROOM + rule("avant prendre ceci", "changer le pion est lu."))


@pytest.mark.parametrize(
    "text", ["", "la licorne", "la licorne est visible", "la dague est tranchante"]
)
def test_an_expression_about_nothing_is_refused(text):
    with pytest.raises(ProblemError):
        Game(ROOM).engine.expression(text)
