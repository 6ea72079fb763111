import pytest

from studio.engines.donjon.analysis.export import flatten
from studio.engines.donjon.analysis.project import root_of, roots_in
from studio.engines.donjon.compiler.build import compile_story
from studio.engines.donjon.replay.scenario_diff import scenario_differences
from tests.support.donjon_mill import ROOT, RULES, write_mill
from tests.support.donjon_play import Game


@pytest.fixture
def write(tmp_path):
    def write(name, text=""):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write


def test_a_chapter_belongs_to_the_story_that_takes_it_in_from_afar(write):
    root = write("z.djn", 'inclure "a.djn".')
    middle = write("a.djn", 'Inclure "parts/deep.djn".')
    deep = write("parts/deep.djn")
    assert [root_of(path) for path in (root, middle, deep)] == [root] * 3


def test_the_roots_of_a_folder(tmp_path, write):
    roots = [write("one.djn", 'inclure "part.djn".\n-- inclure "two.DJN".'), write("two.DJN")]
    write("part.djn")
    write("actions.djn")
    assert roots_in(tmp_path) == roots
    assert roots_in(tmp_path / "absent") == []


def test_a_cycle_still_has_one_root(tmp_path, write):
    first, second = write("a.djn", 'inclure "b.djn".'), write("b.djn", 'inclure "a.djn".')
    assert (roots_in(tmp_path), root_of(first), root_of(second)) == ([first], first, first)


def test_an_unreadable_neighbour_is_passed_over(write):
    write("binary.djn", "\0\0\1")
    story = write("story.djn", 'inclure "absent.djn".')
    assert root_of(story) == story


def test_an_export_has_each_chapter_in_its_place(tmp_path):
    flat = flatten(compile_story(write_mill(tmp_path)))
    assert flat == ROOT.replace('inclure "règles.djn".\n', RULES)


def test_a_closing_comment_of_a_chapter_swallows_nothing(write):
    write("parts/a.djn", 'inclure "b.djn".\n-- fin')
    write("b.djn", "La cour est un lieu.")
    root = write("root.djn", 'inclure "parts/a.djn". Le puits est un objet ici.')
    flat = flatten(compile_story(root))
    assert flat == "La cour est un lieu.\n-- fin\n Le puits est un objet ici."


def test_an_export_carries_the_authors_own_actions(write):
    write("actions.djn", 'action regarder:\n  dire "Il fait noir.".\nfin action\n-- fin')
    build = compile_story(write("story.djn", "La cave est un lieu."))
    exported = Game(flatten(build))
    assert exported.opening == "Il fait noir."
    assert list(exported.build.story.verbs) == ["regarder"]
    assert scenario_differences(exported.build, build) == []
