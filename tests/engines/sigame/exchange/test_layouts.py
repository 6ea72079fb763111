from io import BytesIO
from random import Random

import docx
import pytest

from studio.core.data import data_path
from studio.core.problems import ProblemError
from studio.engines.sigame import read_package
from studio.engines.sigame.editing import answers
from studio.engines.sigame.exchange import Field, export_file, import_file, import_text
from tests.support.sigame_media import package_using, packed, png

QUIZ = {
    "Owls": [("Which has a heart-shaped face?", "The barn owl"), ("Which is white?", "Snowy")],
    "Bees": [("Who lays the eggs?", "The queen"), ("How many wings has one?", "4")],
    "Cats": [("Which is the fastest?", "The cheetah"), ("Which has a mane?", "The lion")],
}
EXPECTED = [(theme, *pair) for theme, pairs in QUIZ.items() for pair in pairs]
THEMES = [
    "Theme: {t}",
    "{t}",
    "{i}. {t}",
    "Тема {i}. {t} (автор: Ann)",
    "Thème : {t}",
    "{t}:",
    "## {t}",
]
NUMBERS = [
    "{p}. ",
    "{p}) ",
    "{p} - ",
    "{n}. ",
    "{n}) ",
    "${p} ",
    "Question {n}: ",
    "За {p}: ",
    "{p} ",
    "• ",
]
ANSWERS = [
    "\nAnswer: {a}", "\nОтвет - {a}", "\nRéponse : {a}\nSource : Atlas", " Ответ: {a}", " ({a})",
    " [{a}]", " — {a}", " -> {a}", "\nA: {a}", "\n\nAnswer:\n{a}\nComment: Well known.",
]  # fmt: skip


def questions(imported):
    themes = (theme for each in imported.package.rounds for theme in each.themes)
    return [(theme.name, each.text, each.answer) for theme in themes for each in theme.questions]


@pytest.mark.parametrize("theme", THEMES)
def test_any_heading_goes_with_any_numbering_and_any_answer(theme):
    for number in NUMBERS:
        for answer in ANSWERS:
            gap = Random(number + answer).choice(["\n", "\n\n"])
            text = "\n\n".join(
                gap.join(
                    [theme.format(t=name, i=i)]
                    + [
                        number.format(n=n, p=100 * n) + q + answer.format(a=a)
                        for n, (q, a) in enumerate(pairs, 1)
                    ]
                )
                for i, (name, pairs) in enumerate(QUIZ.items(), 1)
            )
            assert questions(import_text(text)) == EXPECTED, text


def test_a_championship_pack_keeps_its_lists_comments_and_authors():
    bout = (
        "Бой {n}\nТемы:\n1. Совы\n2. Пчёлы\n\n1. Совы (Аня)\nВсе ответы — птицы.\n\n"
        "10. Она белая.\nОтвет: Полярная.\nИсточники:\n1. Атлас\n2. Словарь\n\n"
        "20. Их две:\n1. ушастая;\n2. болотная.\nОтвет: Asio.\n\n"
        "2. Пчёлы (Боря)\n10. Она одна в улье.\nОтвет: Матка.\nЗачёт: царица.\n\n"
    )
    imported = import_text("Кубок двора\n\n" + bout.format(n=1) + bout.format(n=2))
    assert (imported.package.name, imported.problems) == ("Кубок двора", [])
    assert [each.name for each in imported.package.rounds] == ["Бой 1", "Бой 2"]
    for round_ in imported.package.rounds:
        owls, bees = round_.themes
        assert "2. Пчёлы" in round_.info.comments
        assert (owls.name, owls.info.authors, owls.info.comments) == (
            "Совы",
            ("Аня",),
            "Все ответы — птицы.",
        )
        assert owls.questions[0].info.sources == ("1. Атлас", "2. Словарь")
        assert owls.questions[1].text == "Их две:\n1. ушастая;\n2. болотная."
        assert bees.questions[0].right == ("Матка.", "царица.")


def test_a_chat_loses_its_times_and_names():
    lines = ["Owls", "100. White? (Snowy)", "200. Largest? (Eagle owl)"]
    imported = import_text(
        "\n".join(f"[12:0{n}, 03.04.2020] Ann: {each}" for n, each in enumerate(lines))
    )
    assert questions(imported) == [("Owls", "White?", "Snowy"), ("Owls", "Largest?", "Eagle owl")]
    assert imported.roles == {1: Field.THEME, 2: Field.QUESTION, 3: Field.QUESTION}


def test_the_database_layout_unwraps_its_lines():
    imported = import_text(
        "Тур:\nПоследний (ФИНАЛ)\n\nВопрос 1:\nСовы\n   (О птицах.)\n   1. Она совсем\nбелая.\n"
        "   Резерв. Она мала.\n\nОтвет:\n   1. Полярная. Зачёт: белая.\n   Резерв. Сыч.\n\n"
        "Источник:\n   1. Атлас.\n\nАвтор:\nАня\n"
    )
    (round_,) = imported.package.rounds
    first, spare = round_.themes[0].questions
    assert (round_.is_final, round_.themes[0].info.authors) == (True, ("Аня",))
    assert (first.text, first.right, first.info.sources) == (
        "Она совсем белая.",
        ("Полярная.", "белая."),
        ("Атлас.",),
    )
    assert (spare.price, spare.answer) == (20, "Сыч.")


def test_lettered_lines_are_options():
    text = "Theme: Owls\n10. Which is white?\na) Tawny\nb) Snowy\nAnswer: b) Snowy"
    (question,) = import_text(text).package.questions()
    assert (question.text, question.answer, len(answers.options_of(question))) == (
        "Which is white?",
        "B",
        2,
    )


def rows(separator, line):
    pairs = ((t, n, q, a) for t, both in QUIZ.items() for n, (q, a) in enumerate(both, 1))
    return "".join(
        line.format(t=t, p=100 * n, q=q, a=a).replace(";", separator) for t, n, q, a in pairs
    )


TABLES = {
    "no header": rows(";", "{t};{p};{q};{a}\n"),
    "unknown header": "Was;Punkte;Frage;Antwort\n" + rows(";", "{t};{p};{q};{a}\n"),
    "price first": rows("\t", "{p};{t};{q};{a}\n"),
    "no price": "Topic,Question,Answer\n" + rows(",", "{t};{q};{a}\n"),
    "board": ";100;200\n"
    + "".join(f"{t};{a[0]};{b[0]}\n;{a[1]};{b[1]}\n" for t, (a, b) in QUIZ.items()),
    "board on its side": ";Owls;Bees;Cats\n"
    + "".join(
        ";".join([lead, *(both[n][part] for both in QUIZ.values())]) + "\n"
        for n in (0, 1)
        for part, lead in enumerate((f"{n + 1}00", ""))
    ),
}


@pytest.mark.parametrize("shape", TABLES)
def test_a_table_of_another_shape(imported, shape):
    assert questions(imported("quiz.csv", TABLES[shape])) == EXPECTED


def saved(document):
    document.save(output := BytesIO())
    return output.getvalue()


def test_a_word_document_brings_its_headings_numbers_and_pictures(imported):
    document = docx.Document()
    for theme, pairs in QUIZ.items():
        document.add_heading(theme, 3)
        for question, answer in pairs:
            document.add_paragraph(question, "List Number")
            document.add_picture(BytesIO(png()))
            document.add_paragraph(f"Answer: {answer}")
    document.add_paragraph("Comment: 10").add_run("3").font.superscript = True
    result = imported("quiz.docx", saved(document))
    assert (questions(result), result.problems, len(result.package.media)) == (EXPECTED, [], 1)
    *_, last = result.package.questions()
    assert (last.price, last.items()[1].type, last.info.comments) == (6, "image", "10³")


def test_a_table_in_a_word_document(imported):
    document = docx.Document()
    table = document.add_table(0, 3)
    for texts in [("Theme", "Question", "Answer"), *EXPECTED]:
        for cell, text in zip(table.add_row().cells, texts, strict=True):
            cell.text = text
    assert questions(imported("quiz.docx", saved(document))) == EXPECTED


@pytest.mark.parametrize("suffix", [".docx", ".yaml"])
def test_the_samples_come_back_from_an_export(tmp_path, suffix):
    paths = sorted(data_path("samples", "sigame").glob("*.siq"))
    assert paths
    for path in paths:
        package, target = read_package(path).package, tmp_path / (path.stem + suffix)
        assert export_file(package, target) == []
        back = import_file(target)
        if suffix == ".docx":  # like a text, it does not keep the order of parameters
            export_file(package, target.with_suffix(".txt"))
            package = import_file(target.with_suffix(".txt")).package
        assert (back.problems, back.package.rounds) == ([], package.rounds)


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.yaml", "name: x\nrounds: [\n", "a.yaml:3"),
        ("a.yaml", "a: &a [x]\nb: [*a, *a]\n", "a.yaml:2"),
        ("a.yaml", "[" * 5000, "a.yaml:1"),
        ("a.yaml", "rounds:\n- themes:\n  - questions:\n    - price: lots\n", "a.yaml:4"),
        ("a.docx", "not a document", "not a readable Word document"),
    ],
    ids=["cut", "alias", "deep", "price", "word"],
)
def test_a_bad_file_is_refused_with_its_place(imported, name, content, told):
    with pytest.raises(ProblemError) as caught:
        imported(name, content)
    assert told in str(caught.value.problem)


@pytest.mark.parametrize("name", ["As they say...", "— RO —", "Who? Where?"])
def test_a_bare_theme_keeps_its_punctuation(name):
    imported = import_text(f"Owls\n10. White? Answer: Snowy\n\n{name}\n10. Big? Answer: Emu")
    assert questions(imported)[1] == (name, "Big?", "Emu")


def test_a_label_alone_above_a_list_does_not_make_the_databases_layout():
    text = (
        "Вопрос 1: Кто?\nОтвет: Кот\nВопрос 2: Где?\nОтвет: Тут\nВопрос 3:\nКогда?\nОтвет:\nНочью"
    )
    assert [each[1:] for each in questions(import_text(text))] == [
        ("Кто?", "Кот"),
        ("Где?", "Тут"),
        ("Когда?", "Ночью"),
    ]


def test_a_double_spaced_text_keeps_its_lists_of_sources():
    lines = ["Theme: Owls"]
    for n in range(1, 6):
        lines += [
            f"{n}. Which owl?",
            f"Answer: Owl {n}",
            "Source:",
            "1. Atlas",
            "2. Guide",
            "Author: Ann",
        ]
    imported = import_text("\n\n".join(lines))
    assert (imported.problems, len(questions(imported))) == ([], 5)


def test_counted_themes_lose_their_numbers():
    text = "Theme: 1. Owls\n10. White?\nAnswer: Snowy\nTheme: 2. Bees\n10. Big?\nAnswer: Queen"
    assert [each[0] for each in questions(import_text(text))] == ["Owls", "Bees"]


def test_a_document_typed_in_a_headings_style_with_a_picture_inside_a_question(tmp_path):
    document = docx.Document()
    for n in range(1, 5):
        document.add_heading(f"Question {n}:", 3)
        document.add_picture(BytesIO(png()))
        document.add_heading("Which colour is this?", 3)
        document.add_heading("Answer: Red", 3)
    document.save(tmp_path / "a.docx")
    package = import_file(tmp_path / "a.docx").package
    found = [(q.text, q.items()[-1].type, q.answer) for q in package.questions()]
    assert found == [("Which colour is this?", "image", "Red")] * 4


def test_an_exported_document_shows_its_pictures(tmp_path):
    export_file(package_using(packed("a.png", png())), tmp_path / "a.docx")
    assert len(docx.Document(tmp_path / "a.docx").inline_shapes) == 1
    assert [file.name for file in import_file(tmp_path / "a.docx").package.media] == ["a.png"]
