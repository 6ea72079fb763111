"""The table of keywords says what the parser takes, and the manual says what the table does."""

from pathlib import Path

import pytest

from studio.engines.donjon.syntax.instructions import INSTRUCTIONS
from studio.engines.donjon.syntax.keywords import KEYWORDS, Role, heads
from tests.support.donjon_play import problems_of

WORLD = """\
Le salon est un lieu. Le coffre est un contenant ici. La clé est un objet ici.
Le gardien est une personne ici. Le score est un compteur. L’historique est une liste.
L’or est une ressource exprimée en pièces. Il y a 5 pièces d’or ici.
routine sonner:
  dire "Dring.".
fin routine
"""
IN_ACTION = "action tenter ceci:\n{}\nfin action"
FRAMES = {
    Role.HEADING: IN_ACTION,
    Role.BRANCH: IN_ACTION,
    Role.INSTRUCTION: IN_ACTION.format("{}."),
    Role.CONDITION: 'règle avant sauter:\nsi {}, dire "Oui.".\nfin règle',
    **dict.fromkeys((Role.PASSAGE, Role.TAG, Role.INSERTION), IN_ACTION.format('dire "{}".')),
}


def test_every_example_compiles_with_no_problem():
    examples = (each for each in KEYWORDS if each.example)
    sources = {each.text: FRAMES.get(each.role, "{}").format(each.example) for each in examples}
    problems = {text: problems_of(WORLD + source) for text, source in sources.items()}
    assert {text: str(found[0]) for text, found in problems.items() if found} == {}


@pytest.mark.parametrize("verb", heads(Role.INSTRUCTION))
def test_every_instruction_has_a_form_in_the_parser(verb):
    assert any(verb in each.split()[0].strip("()").split("|") for each in INSTRUCTIONS.patterns)


def test_the_manual_gives_every_form():
    manual = (Path(__file__).parents[4] / "docs/donjon/grammar.md").read_text("utf-8")
    assert [each.form for each in KEYWORDS if each.form not in manual] == []
