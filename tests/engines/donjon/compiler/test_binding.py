"""Each name and operation gets one meaning, before play."""

import pytest

from studio.engines.donjon import compile_story
from studio.engines.donjon.replay import ReasonKind, explain
from studio.engines.donjon.runtime.instructions import EXECUTORS
from studio.engines.donjon.runtime.instructions.registry import executes
from studio.engines.donjon.runtime.texts import render
from studio.engines.donjon.runtime.values import thing_of
from studio.engines.donjon.saves import Step
from studio.engines.donjon.syntax.instructions import EXAMPLES, INSTRUCTIONS
from studio.engines.donjon.syntax.texts import parse_text
from studio.engines.donjon.syntax.tree.base import Name, node
from studio.engines.donjon.syntax.tree.instructions import Instruction
from studio.engines.donjon.syntax.tree.texts import Text
from studio.engines.donjon.world.bound import base, instructions
from studio.engines.donjon.world.bound.signatures import signature
from tests.support.donjon_play import HALL, Game, after, problems_of

WORLD = f"""{HALL}L’aile est est un lieu au nord du hall.
Le score est un compteur. Le carnet est une liste.
Le seau est un contenant dans le hall. La noix est un objet dedans. Son prix vaut 2.
"""


def rule(body, heading="sauter"):
    return f"{WORLD}règle avant {heading}:\n{body}\nfin règle"


def signatures(source, kind):
    nodes = compile_story(None, source).story.own_code()
    return [str(signature(each)) for each in nodes if isinstance(each, kind)]


@pytest.mark.parametrize(
    ("condition", "meaning"),
    [
        ("le seau est ouvert", "HasState(ElementRef:CONTAINER)"),
        ("le seau est un support", "IsKind(ElementRef:CONTAINER)"),
        ("ceci est le seau", "IsNamed(Argument:ANY, ElementRef:CONTAINER)"),
        ("cela est définie", "IsDefined(Argument:ANY)"),
        ("le score est 3", "Equals(ElementRef:COUNTER, Number:NUMBER)"),
        ("le jour est lundi", "IsDate(ClockReading:NUMBER)"),
        ("le jeu est terminé", "GameIs()"),
        ("la noix est ici", "NeverHolds(ElementRef:OBJECT)"),
        ("ceci est cela", "NeverHolds(Argument:ANY)"),
        ("le prix de la noix dépasse le score", "Exceeds(PropertyOf:NUMBER, ElementRef:COUNTER)"),
        ("le seau contient la noix", "Holds(ElementRef:CONTAINER, ElementRef:OBJECT)"),
        ('le carnet contient "a"', "ListContains(ElementRef:LIST, Text:TEXT)"),
        ("le joueur possède un contenant", "HoldsKind(ElementRef:PLAYER)"),
        ("le seau ne contient aucun objet", "HoldsNothing(ElementRef:CONTAINER)"),
        ("une sortie existe vers le nord", "ExitExists(DirectionRef:DIRECTION)"),
    ],
)
def test_what_a_condition_means(condition, meaning):
    assert signatures(rule(f'si {condition}, dire "Oui.".'), base.Condition) == [meaning]


@pytest.mark.parametrize(
    ("instruction", "meaning"),
    [
        ("déplacer la noix ici", "Move(ElementRef:OBJECT, Here:PLACE)"),
        ("changer le score augmente de 1", "SetCounter(ElementRef:COUNTER, Number:NUMBER)"),
        ("changer le prix de la noix vaut 1", "SetProperty(PropertyOf:NUMBER, Number:NUMBER)"),
        ("effacer la licorne", "Erase(Phrase:WORDS)"),
    ],
)
def test_what_an_instruction_means(instruction, meaning):
    assert signatures(rule(instruction + "."), base.Instruction) == [meaning]


@pytest.mark.parametrize(
    ("source", "value_type"),
    [
        (rule("effacer ceci.", "prendre le seau"), "CONTAINER"),
        (rule("effacer ceci.", "prendre un support"), "SUPPORT"),
        (rule("effacer ceci.", "prendre le seau ou prendre la noix"), "ANY"),
        (WORLD + "action briser ceci:\neffacer ceci.\nfin action", "OBJECT"),
        (
            WORLD + "routine r:\ndéfinitions:\nceci est un nombre.\nexécution:\neffacer ceci.\n"
            "fin routine",
            "NUMBER",
        ),
    ],
    ids=lambda value: value[-30:],
)
def test_an_argument_has_the_type_that_its_heading_declares(source, value_type):
    assert signatures(source, instructions.Erase) == [f"Erase(Argument:{value_type})"]


@pytest.mark.parametrize(
    ("condition", "code"),
    [
        ("la noix est définitive", "state-never-set"),
        ("le seau contient la licorne", "unknown-name"),
        ("le joueur possède aucunement", "unknown-name"),
    ],
)
def test_a_word_is_not_taken_for_a_keyword_that_starts_it(condition, code):
    assert [each.code for each in problems_of(rule(f'si {condition}, dire "Oui.".'))] == [code]


@pytest.mark.parametrize(
    "condition",
    ["l’aile est n’est pas visitée", "l’aile est est vide", "l’aile est ne contient pas la noix"],
)
def test_a_name_may_end_with_the_word_est(condition):
    game = Game(rule(f'si {condition}, refuser "Oui.".'))
    assert all(each.code.startswith("official-") for each in game.build.problems)
    assert game.type("sauter") == "Oui."


def test_a_state_and_an_element_may_share_a_word():
    game = after("Secret est une personne ici.", 'si Secret est Secret, dire "Oui.".')
    assert game.said == "Oui."


def test_only_a_slot_that_asks_for_vu_makes_its_object_familiar():
    game = Game(
        f"{HALL}pourvu est un état. Le pot est un objet pourvu et discret ici.\n"
        "action humer ceci:\ndéfinitions:\nceci est un objet pourvu.\nfin action"
    )
    game.type("humer le pot")
    assert "discret" in game.states("pot")


def test_the_reasons_know_a_si_however_it_is_written():
    game = Game(rule('si(le seau est ouvert):\ndire "Oui.".\nfin si'))
    reasons = explain(game.engine.trace(game.state, Step.parse("c:sauter")).entries)
    roles = [reason.role for reason in reasons[1].children]
    assert roles == [ReasonKind.TRUE, ReasonKind.INSTRUCTION]


@pytest.mark.parametrize("example", EXAMPLES.values())
def test_every_example_is_bound_to_an_operation_that_can_run(example):
    nodes = compile_story(None, rule(example + ".")).story.own_code()
    (operation,) = (type(each) for each in nodes if isinstance(each, base.Instruction))
    assert operation in EXECUTORS
    assert operation not in (instructions.Invalid, instructions.Extension)


def test_one_module_can_add_an_instruction(monkeypatch):
    monkeypatch.setattr(INSTRUCTIONS, "_forms", list(INSTRUCTIONS._forms))

    @node
    class Engrave(Instruction):
        subject: Name
        text: Text

    monkeypatch.setitem(EXECUTORS, Engrave, None)

    @INSTRUCTIONS.form('graver " sur *')
    def parse(words, text, subject):
        return Engrave(words.span, subject.name(), parse_text(text))

    @executes(Engrave)
    def engrave(context, instruction):
        context.world.add_states(thing_of(context, instruction.subject).id, "lu")
        context.show(*render(context, instruction.text, 1))

    game = after("Le mur est un objet ici.", 'graver "Vive [intitulé mur]." sur le mur.')
    assert (game.said, game.states("mur")) == ("Vive le mur.", {"lu"})
    assert [p.code for p in problems_of(rule('graver "a" sur la licorne.'))] == ["unknown-name"]
