"""The inspector's analyses, on the scenarios of the corpus."""

import json
import re
from contextlib import suppress

import pytest

from studio.core.problems import ProblemError, apply_edits
from studio.engines.donjon.analysis.folding import folds
from studio.engines.donjon.analysis.headings import block_heading
from studio.engines.donjon.analysis.map_layout import lay_out_map
from studio.engines.donjon.analysis.renaming import rename
from studio.engines.donjon.analysis.symbols import SymbolKind, symbol_of
from studio.engines.donjon.compiler.build import compile_story
from studio.engines.donjon.world.kinds import PLACE

NEW_NAMES = {
    SymbolKind.STATE: "zinzolin",
    SymbolKind.ROUTINE: "zinguer",
    SymbolKind.VERB: "zinguer",
}


@pytest.fixture(scope="module")
def builds(shared):
    saves = sorted((shared / "donjon" / "corpus").glob("*-a.sol"))
    assert saves
    return {s.stem: compile_story(None, json.loads(s.read_bytes())["scenario"]) for s in saves}


def test_folding_agrees_with_the_parser(builds):
    for name, build in builds.items():
        found = folds(build.files[0].span.text)
        for heading in filter(None, map(block_heading, build.declarations)):
            place = heading.span.place
            if re.search(r"(?i)\n\s*fin \w+\.?$", heading.span.text):
                assert found.get(place.line) == place.end_line, (name, heading.title)


def test_every_place_has_a_cell_of_its_own(builds):
    for name, build in builds.items():
        places = [element for element in build.story.elements if element.kind.is_a(PLACE)]
        assert len(set(lay_out_map(build.story).cells.values())) == len(places), name


def test_any_rename_leaves_every_name_resolved(builds):
    renamed = 0
    for name, build in builds.items():
        source = build.files[0].span.source
        symbols = (symbol_of(build, named) for _, named in build.references)
        for symbol in {(each.category, each.name): each for each in symbols}.values():
            noun = "alambics" if symbol.name.split()[0].endswith("s") else "alambic"
            with suppress(ProblemError):  # what is built in is refused
                edits = rename(build, symbol, NEW_NAMES.get(symbol.category, noun))[source]
                after = compile_story(None, apply_edits(source.text, edits))
                assert len(after.problems) <= len(build.problems), (name, symbol.name)
                assert len(after.references) == len(build.references), (name, symbol.name)
                renamed += 1
    assert renamed > len(builds)
