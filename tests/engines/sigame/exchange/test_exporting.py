import csv
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from openpyxl import load_workbook

from studio.core.data import data_path
from studio.core.problems import ProblemError, has_errors
from studio.engines.sigame import Author, Info, Item, Package, Question, Round, Step, Theme
from studio.engines.sigame.exchange import export_file, import_file
from studio.engines.sigame.exchange.records import one_line, tidy
from studio.engines.sigame.json_form import package_to_json
from studio.engines.sigame.siq.reading import read_package
from tests.support.sigame_media import BLUE, package_of, package_using, packed, png

FORMATS = [".txt", ".csv", ".tsv", ".xlsx"]
SAMPLES = sorted(data_path("samples", "sigame").glob("*.siq"))
FORMULAS = ["=1+1", "+7 days", "-273", "@home", "'=quoted"]

fragments = st.sampled_from(
    [
        *FORMULAS,
        "\n",
        " ",
        '"',
        ",",
        ";",
        "\\",
        "10. ",
        "1. ",
        "Answer: ",
        "Тема: ",
        "Final",
        "Total",
    ]
)
texts = st.lists(fragments | st.text(max_size=4), max_size=4).map("".join).map(tidy)
lines = texts.map(one_line)
values = st.lists(lines.filter(bool), max_size=2).map(tuple)
infos = st.just(Info()) | st.builds(Info, values, values, texts, texts)
items = st.builds(
    Item,
    texts.filter(bool),
    placement=st.sampled_from(["screen", "replic"]),
    duration=st.sampled_from([0, 2.5]),
    wait=st.booleans(),
)
questions = st.builds(
    lambda question, content: question.with_items("question", tuple(content)),
    st.builds(
        Question,
        st.sampled_from([-1, 0, 1, 2, 100, 1500]),
        st.sampled_from(["", "stake", "secret", "auction", "mine"]),
        right=values.map(lambda given: given or ("",)),
        wrong=values,
        script=st.sampled_from([(), (Step("accept"),)]),
        info=infos,
    ),
    st.lists(items, max_size=2),
)
themes = st.builds(Theme, lines, st.lists(questions, max_size=2).map(tuple), infos)
rounds = st.builds(
    Round,
    lines,
    st.lists(themes, max_size=2).map(tuple),
    st.sampled_from(["standart", "final"]),
    infos,
)
packages = st.builds(
    Package, lines.filter(bool), st.lists(rounds, min_size=1, max_size=2).map(tuple), info=infos
)


def carried(package):
    """What an export promises to bring back."""
    described = package_to_json(package)
    return [described[name] for name in ("name", "info", "rounds")]


@pytest.mark.parametrize("suffix", FORMATS)
@given(package=packages, language=st.sampled_from(["en", "ru", "fr"]))
def test_any_package_imports_back(tmp_path, suffix, package, language):
    export_file(package, tmp_path / f"quiz{suffix}", language)
    result = import_file(tmp_path / f"quiz{suffix}")
    assert not has_errors(result.problems)
    assert carried(result.package) == carried(package)


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_imports_back_with_its_media(tmp_path, sample, suffix):
    package = read_package(sample).package
    assert export_file(package, tmp_path / f"quiz{suffix}") == []
    result = import_file(tmp_path / f"quiz{suffix}")
    assert (carried(result.package), result.problems) == (carried(package), [])
    assert {file.key: file.blob.read() for file in result.package.media} == {
        file.key: file.blob.read() for file in package.media if file.key != package.logo_key
    }


def test_a_theme_named_like_a_total_is_not_taken_for_one(tmp_path):
    theme = Theme("Сумма", (Question(100), Question.of_text(200, "Total", "")))
    package = Package("Quiz", (Round("One", (Theme("Birds"), theme)), Round("Total")))
    export_file(package, tmp_path / "quiz.csv")
    assert import_file(tmp_path / "quiz.csv").package == package


def test_words_edited_in_a_table_keep_their_items_settings(tmp_path):
    content = (Item("Listen", placement="replic"), Item("Who?", duration=5))
    path = tmp_path / "quiz.csv"
    export_file(package_of(Question(100).with_items("question", content)), path)
    path.write_bytes(path.read_bytes().replace(b"Who?", b"Where?\nAnd when?"))
    [question] = import_file(path).package.questions()
    assert question.items() == (content[0], Item("Where?", duration=5), Item("And when?"))


def test_no_cell_becomes_a_formula(tmp_path):
    package = package_of(*(Question.of_text(-1, text, text) for text in FORMULAS))
    export_file(package, tmp_path / "quiz.csv")
    export_file(package, tmp_path / "quiz.xlsx")
    with (tmp_path / "quiz.csv").open(encoding="utf-8-sig", newline="") as file:
        assert not [
            cell for row in csv.reader(file) for cell in row if cell.startswith(tuple("=+-@"))
        ]
    column = load_workbook(tmp_path / "quiz.xlsx").active["D"][1:]
    assert [(cell.value, cell.data_type) for cell in column] == [(text, "s") for text in FORMULAS]


def test_media_neither_leave_their_folder_nor_overwrite(tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    for _ in range(2):
        package = package_using(packed("../../a.png", png()), packed("_.._a.png", png(BLUE)))
        export_file(package, out / "quiz.csv")
    written = sorted(path.relative_to(out).as_posix() for path in tmp_path.rglob("*.png"))
    assert written == ["quiz-media/Images/_.._a (2).png", "quiz-media/Images/_.._a.png"]
    back = import_file(out / "quiz.csv").package
    assert [back.blob_of(q.items()[0]).read() for q in back.questions()] == [png(), png(BLUE)]


def test_a_link_to_an_author_is_spelled_out(tmp_path):
    package = package_of(replace(Question.of_text(100, "Q", "A"), info=Info(authors=("@1",))))
    export_file(replace(package, authors=(Author("1", "Triptych"),)), tmp_path / "quiz.txt")
    assert "Author: Triptych\n" in (tmp_path / "quiz.txt").read_text()


def test_the_hosts_sheet_shows_authors_text_as_text_and_fetches_nothing(tmp_path):
    markup = '<script>alert("x")</script><img src="x">&amp;'
    content = (
        Item(markup),
        Item("https://example.org/a.png", "image"),
        Item.of_media("image", markup),
    )
    question = Question(100, markup, right=(markup,), wrong=(markup,), info=Info(comments=markup))
    theme = Theme(markup, (question.with_items("question", content),))
    package = Package(markup, (Round(markup, (theme,)),), media=(packed(markup, png()),))
    export_file(package, tmp_path / "sheet.html")
    page = html.parse(tmp_path / "sheet.html").getroot()
    assert page.xpath("//script | //a") == []
    assert [source[:11] for source in page.xpath("//@src")] == ["data:image/"]
    assert page.body.text_content().count(markup) == 8


@pytest.mark.parametrize(
    ("name", "code"), [("a.doc", "unknown-format"), ("no/a.csv", "file-unwritable")]
)
def test_a_bad_target_is_refused_and_nothing_is_written(tmp_path, name, code):
    with pytest.raises(ProblemError) as refusal:
        export_file(package_using(packed("a.png", png())), tmp_path / name)
    assert (refusal.value.problem.code, list(tmp_path.iterdir())) == (code, [])
