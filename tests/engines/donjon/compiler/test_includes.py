from concurrent.futures import ThreadPoolExecutor

import pytest

from studio.core.limits import INCLUDE_DEPTH
from studio.engines.donjon import Engine, ParseCache, compile_story, plain_text
from studio.engines.donjon.compiler import files
from studio.engines.donjon.compiler.files import read_source


@pytest.fixture
def write(tmp_path):
    def write(name, text, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return write


def codes(build):
    return [problem.code for problem in build.problems]


def opening(build):
    return plain_text(Engine(build.story).start()[1])


def test_paths_are_relative_to_the_root_and_pronouns_cross_files(write):
    root = write("jeu.djn", 'inclure "parts/a.djn".\nSa description est "Une cour pavée.".')
    write("parts/a.djn", 'inclure "parts/b.djn".')
    write("parts/b.djn", "La cour est un lieu.")
    build = compile_story(root)
    assert [file.span.path.name for file in build.files] == ["jeu.djn", "a.djn", "b.djn"]
    assert "Une cour pavée." in opening(build)


def test_an_error_points_into_the_chapter_and_unsaved_text_mends_it(write):
    root = write("jeu.djn", 'La cour est un lieu.\ninclure "a.djn".')
    chapter = write("a.djn", "\n\nLe seau est un objet dans le puits.")
    (problem,) = compile_story(root).problems
    assert (problem.path, problem.place.line) == (chapter, 3)
    unsaved = {chapter: "Le seau est un objet ici."}
    assert compile_story(root, read=lambda path: unsaved.get(path) or read_source(path)).ok


@pytest.mark.parametrize(
    ("chapter", "code"),
    [
        ('inclure "jeu.djn".', "include-cycle"),
        ('inclure "b.djn". inclure "b.djn".', "included-twice"),
        ('inclure "absent.djn".', "include-unreadable"),
    ],
)
def test_bad_includes(write, chapter, code):
    write("a.djn", chapter)
    write("b.djn", "")
    assert codes(compile_story(write("jeu.djn", 'inclure "a.djn".'))) == [code]


def test_depth_is_limited(write):
    paths = [write(f"{n}.djn", f'inclure "{n + 1}.djn".') for n in range(INCLUDE_DEPTH + 1)]
    write(f"{INCLUDE_DEPTH + 1}.djn", "")
    assert codes(compile_story(paths[0])) == ["include-depth"]
    assert compile_story(paths[1]).ok


def test_size_counts_all_the_files(write, monkeypatch):
    root = write("jeu.djn", 'inclure "a.djn".')
    write("a.djn", "-- " + "a" * 90)
    monkeypatch.setattr(files, "STORY_BYTES", 100)
    build = compile_story(root, read=lambda path: path.read_text("utf-8"))
    assert codes(build) == ["story-too-large"]


def test_a_confined_story_reads_nothing_outside_its_folder(write, tmp_path):
    write("dehors.djn", "La cour est un lieu.")
    root = write("partie/jeu.djn", 'inclure "../dehors.djn".')
    assert compile_story(root).ok
    assert codes(compile_story(root, confine=tmp_path / "partie")) == ["include-outside"]
    assert codes(compile_story(None, 'inclure "dehors.djn".')) == ["include-outside"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_windows_files_open(write, encoding):
    root = write("jeu.djn", 'L’entrée (f) est un lieu.\r\n"Très éclairée.".\r\n', encoding)
    assert opening(compile_story(root)).startswith("L’entrée\nTrès éclairée.")


def test_the_authors_actions_replace_ours(write):
    root = write("jeu.djn", "La cour est un lieu.")
    named = write("autres/mes.djn", 'action regarder:\n  dire "Nommées.".\nfin action')
    write("actions.djn", 'action regarder:\n  dire "Voisines.".\nfin action')
    assert opening(compile_story(root)) == "Voisines."
    assert opening(compile_story(root, actions=named)) == "Nommées."


def test_a_missing_root_is_a_problem(tmp_path):
    (problem,) = compile_story(tmp_path / "absent.djn").problems
    assert (problem.is_error, problem.path) == (True, tmp_path / "absent.djn")


def test_a_file_parsed_ahead_in_steps_is_not_parsed_again(tmp_path):
    root, text = tmp_path / "histoire.djn", "Le salon est un lieu. La clé est un objet ici."
    cache = ParseCache()
    assert len(list(cache.parse_in_steps(root, text))) > 1
    assert list(cache.parse_in_steps(root, text)) == []
    tree = cache.parse(root, text)
    assert compile_story(root, text, cache=cache).files == (tree,)
    assert compile_story(root, text).files != (tree,)
    assert compile_story(root, text + " Le vase est un objet ici.", cache=cache).files != (tree,)


def test_threads_that_share_a_cache_each_get_the_tree_of_their_own_text():
    cache, texts = ParseCache(), [f"Le salon{n % 3} est un lieu." for n in range(60)]
    with ThreadPoolExecutor(4) as pool:
        trees = pool.map(lambda text: cache.parse(None, text), texts)
    assert [tree.span.text for tree in trees] == texts
