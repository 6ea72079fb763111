import zipfile
from datetime import datetime, time
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from studio.core.problems import ProblemError
from studio.engines.sigame import Item, NumberSet
from studio.engines.sigame.editing.answers import shown_answer
from studio.engines.sigame.exchange import import_file
from tests.support.sigame_exchange import findings, grid
from tests.support.sigame_media import BLUE, png

HEADER = "round,theme,price,question,answer"
BODY = 'One,Birds,100,"Big, fast?",Emu\nOne,Birds,200,Small?,Wren\nTwo,Birds,100,Old?,Dodo\n'
CLEAN = f"{HEADER}\n{BODY}"
EXPECTED = [
    ("One", "Birds", 100, "Big, fast?", "Emu"),
    ("One", "Birds", 200, "Small?", "Wren"),
    ("Two", "Birds", 100, "Old?", "Dodo"),
]


def separated(text, separator):
    return text.replace(",", separator).replace(f'"Big{separator} fast?"', "Big, fast?")


def workbook(*rows, change=None):
    book = Workbook()
    for row in (HEADER.split(","), *rows):
        book.active.append(row)
    if change:
        change(book.active)
    output = BytesIO()
    book.save(output)
    return output.getvalue()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", CLEAN),
        ("a.CSV", separated(CLEAN, ";")),
        ("a.tsv", separated(CLEAN, "\t")),
        ("a.txt", separated(CLEAN, "\t")),
        ("a.csv", "sep=;\n" + separated(CLEAN, ";")),
        ("a.csv", 'Our quiz; "spring\nQuestion,time\n\n' + CLEAN),
        ("a.csv", CLEAN.replace("\n", "\n\n,,,,\n")),
        ("a.csv", CLEAN.replace("\n", ",,\r\n").rstrip()),
        ("a.csv", CLEAN.replace("One,Birds,200", ",,200").replace("Two,Birds", "Two,")),
        ("a.csv", CLEAN.replace("One,Birds,200", "ONE,birds,200")),
        ("a.csv", CLEAN.replace("Two", HEADER + "\nTwo")),
        ("a.csv", " ROUND ,Theme:,Price (pts),QUESTIONS,Right answer\n" + BODY),
        ("a.csv", "Раунд,Тема,Стоимость,Вопрос,Ответ\n" + BODY),
        ("a.csv", "Manche,Thème,Prix,Question,REPONSE\n" + BODY),
        (
            "a.csv",
            f'{HEADER}\nOne\n,Birds\n,,100,"Big, fast?",Emu\n,,200,Small?,Wren\n'
            "Two\n,,100,Old?,Dodo",
        ),
        (
            "a.csv",
            'answer,price,theme,question,round\nEmu,100,Birds,"Big, fast?",One\n'
            "Dodo,100,Birds,Old?,Two\nWren,200,Birds,Small?,One",
        ),
    ],
)
def test_a_table_reads_the_same_however_it_is_saved(imported, name, text):
    result = imported(name, text)
    assert (grid(result), result.problems) == (EXPECTED, [])


@pytest.mark.parametrize(
    ("text", "price"),
    [
        ("1 000", 1000),
        ("1\u202f000,00", 1000),
        ("100,00", 100),
        ("100.0", 100),
        ("1,500", 1500),
        ("1.500,00", 1500),
        ("1,500.00", 1500),
        ("1'000", 1000),
        ("$200", 200),
        ("300 ₽", 300),
        ("50 очков", 50),
        ("1E+03", 1000),
        ("-1", -1),
        ("—", -1),
    ],
)
def test_prices_as_people_write_them(imported, text, price):
    result = imported("a.csv", f'{HEADER}\nR,T,"{text}",Q,A')
    assert (grid(result)[0][2], result.problems) == (price, [])


@pytest.mark.parametrize(
    ("row", "code", "kept"),
    [
        ("R,T,many,Q,A", "bad-price", False),
        ('R,T,"100,5",Q,A', "bad-price", False),
        ("R,T,10 20,Q,A", "bad-price", False),
        ("R,T,99999999999,Q,A", "huge-price", False),
        ("R,T,200,Big, fast?,Emu", "spilled-row", False),
        ('R,T,200,"Q,A', "open-quote", False),
        ("R,T,1.000,Q,A", "doubtful-price", True),
        ("R,T,,Q,A", "no-price", True),
        ("R,T,200,Q", "no-answer", True),
        ("R,T,200,,A", "no-text", True),
        ("Total,,300,,", "ignored-row", False),
    ],
)
def test_a_problem_is_at_its_row_and_spares_the_others(imported, row, code, kept):
    result = imported("a.csv", f"Title\n{HEADER}\nR,T,100,Q,A\n{row}\nR,T,300,Q,A")
    assert findings(result) == [("4", code)]
    assert len(grid(result)) == 2 + kept


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.csv", "round,theme,price,question\nR,T,1,Q", "missing-column"),
        ("a.csv", HEADER + ",points\nR,T,1,Q,A,2", "repeated-column"),
        ("a.csv", "one\ntwo\n", "no-header"),
        ("a.csv", HEADER, "no-questions"),
        ("a.csv", b"\0\1\2\3\4", "not-text"),
        ("a.xlsx", CLEAN, "not-a-workbook"),
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1", "old-workbook"),
        ("a.odt", CLEAN, "unknown-format"),
    ],
)
def test_a_file_that_cannot_be_imported_is_refused_by_name(imported, name, content, code):
    with pytest.raises(ProblemError) as refusal:
        imported(name, content)
    assert (refusal.value.problem.code, refusal.value.problem.path.name) == (code, name)


def test_units_and_footnotes_are_left_out(imported):
    result = imported("a.csv", f"{HEADER}\n,,$,,\n{BODY}Checked on Monday")
    assert (grid(result), len(result.package.rounds)) == (EXPECTED, 2)
    assert findings(result) == [("2", "ignored-row"), ("6", "ignored-row")]


def test_quotes_that_were_typed_stay(imported):
    result = imported("a.tsv", HEADER.replace(",", "\t") + '\nR\tT\t1\t"Jaws" is by?\t12" disc')
    assert grid(result)[0][3:] == ('"Jaws" is by?', '12" disc')


def test_the_optional_columns(imported):
    result = imported(
        "a.csv",
        f"{HEADER},type,wrong 1,wrong 2,comment,source,author,options,secret price,checked\n"
        'R,T,100,Q,Wren,Кот в мешке,Emu,Owl,Easy,Atlas,Triptych,"Emu\nWren",100-500/100,yes',
    )
    [question] = result.package.questions()
    assert (question.type, question.wrong) == ("secret", ("Emu", "Owl"))
    assert (question.info.comments, question.info.sources) == ("Easy", ("Atlas",))
    assert (question.info.authors, shown_answer(question)) == (("Triptych",), "B. Wren")
    assert question.param("price") == NumberSet(100, 500, 100)
    assert findings(result) == [("1", "ignored-column")]


def test_media_come_from_the_tables_folder_and_nowhere_else(tmp_path):
    folder = tmp_path / "quiz"
    for name, data in {"a/cat.png": png(), "b/cat.png": png(BLUE), "b/Dog.jpg": png()}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    (tmp_path / "private.png").write_bytes(png())
    cells = [
        "a/cat.png",
        "b\\cat.png",
        "C:\\me\\dog.JPG",
        "../private.png",
        "https://example.org/a.mp3",
    ]
    rows = "".join(f"\nR,T,1,,A,{cell}" for cell in cells)
    (folder / "a.csv").write_text(f"{HEADER},media{rows}")
    result = import_file(folder / "a.csv")
    assert [question.items()[0] for question in result.package.questions()] == [
        *(Item.of_media("image", n) for n in ("cat.png", "cat (2).png", "Dog.png", "private.png")),
        Item("https://example.org/a.mp3", "audio", placement="background"),
    ]
    assert [file.blob.read() for file in result.package.media] == [png(), png(BLUE), png()]
    assert findings(result) == [("5", "media-not-found")]


def test_several_files_may_share_a_cell_and_each_goes_by_its_content(imported, tmp_path):
    (tmp_path / "Video").mkdir()
    (tmp_path / "Video" / "a.mp4").write_bytes(png())
    (tmp_path / "Tom, Jerry.png").write_bytes(png(BLUE))
    result = imported("a.csv", f'{HEADER},media\nR,T,1,,A,"Video/a.mp4; b.mp3\nTom, Jerry.png"')
    assert [(item.type, item.value) for item in next(result.package.questions()).items()] == [
        ("image", "a.png"),
        ("audio", "b.mp3"),
        ("image", "Tom, Jerry.png"),
    ]


def test_merged_cells_hold_for_all_their_rows(imported):
    def merge(sheet):
        for cells in ("A2:A3", "B2:B4", "C3:C4"):
            sheet.merge_cells(cells)

    rows = (
        ["One", "Birds", 100.0, "Q", "A"],
        [None, None, 200, "Q", "A"],
        ["Two", None, None, "Q", "A"],
    )
    result = imported("a.xlsx", workbook(*rows, change=merge))
    assert [row[:3] for row in grid(result)] == [
        ("One", "Birds", 100),
        ("One", "Birds", 200),
        ("Two", "Birds", 200),
    ]
    assert result.problems == []


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (1945.0, "General", "1945"),
        (0.1 + 0.2, "General", "0.3"),
        (3e20, "General", "300000000000000000000"),
        (0.5, "0%", "50%"),
        (7, "000", "007"),
        (2.5, "0.00", "2.50"),
        (1.75, "# ?/?", "1 3/4"),
        (True, "General", "TRUE"),
        (time(12, 30), "h:mm", "12:30"),
        (datetime(1961, 4, 12), "mm-dd-yy", "1961-04-12"),
        (datetime(1961, 4, 12), "dd\\.mm\\.yy;@", "12.04.1961"),
        (datetime(1961, 4, 12), "yyyy-mm-dd h:mm:ss", "1961-04-12"),
        (datetime(1961, 4, 12, 9, 7), "yyyy-mm-dd h:mm:ss", "1961-04-12 9:07"),
        (datetime(2020, 3, 8), "[$-409]d\\ mmm", "8 March"),
    ],
)
def test_an_answer_stored_as_a_number_or_a_date_reads_as_it_was_shown(
    imported, value, number_format, text
):
    def show(sheet):
        sheet["E2"].number_format = number_format

    result = imported("a.xlsx", workbook(["R", "T", 100, "Q", value], change=show))
    assert grid(result)[0][4] == text
    assert findings(result) == [("2", "stored-as-date")] * isinstance(value, datetime)


def test_a_formula_without_a_result_is_kept_as_text(imported):
    result = imported("a.xlsx", workbook(["R", "T", 100, "=2+2", 4]))
    assert (grid(result)[0][3], findings(result)) == ("=2+2", [("2", "uncomputed-cell")])


def test_each_sheet_can_be_a_round(imported):
    def more_sheets(sheet):
        sheet.parent.create_sheet("Notes").append(["Remember the biscuits"])
        final = sheet.parent.create_sheet("Final")
        for row in (HEADER.split(",")[1:], ["Maps", None, "Q", "A"], ["Bad", "x", "Q", "A"]):
            final.append(row)

    result = imported("a.xlsx", workbook(["One", "T", 100, "Q", "A"], change=more_sheets))
    assert [row[:3] for row in grid(result)] == [("One", "T", 100), ("Final", "Maps", 0)]
    assert findings(result) == [("", "ignored-sheet"), ("Final!3", "bad-price")]


def rewritten(data, old, new):
    output = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as source, zipfile.ZipFile(output, "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return output.getvalue()


def test_a_merge_of_a_whole_sheet_costs_nothing(imported):
    merge = b'</sheetData><mergeCells><mergeCell ref="F1:XFD1048576"/></mergeCells>'
    data = rewritten(workbook(["R", "T", 1, "Q", "A"]), b"</sheetData>", merge)
    assert grid(imported("a.xlsx", data)) == [("R", "T", 1, "Q", "A")]


def test_a_workbook_with_a_dtd_is_refused(imported):
    data = rewritten(workbook(), b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet')
    with pytest.raises(ProblemError, match="DTD"):
        imported("a.xlsx", data)


@given(st.sampled_from([b'r="', b"<v>", b't="', b"<row", b"Target="]), st.binary(max_size=3))
def test_a_damaged_workbook_gives_rows_or_a_problem(imported, mark, junk):
    try:
        result = imported("a.xlsx", rewritten(workbook(["R", "T", 1, "Q", "A"]), mark, mark + junk))
    except ProblemError as error:
        result = error.problem
    assert result


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1200, '"$"#,##0', "$1,200"),
        (5, "#,##0 [$€-40C]", "5 €"),
        (42, '0" km"', "42 km"),
        (3.14159, "0.00", "3.14"),
        (1 / 3, "0%", "33%"),
        (6.02e23, "0.00E+00", "6.02E+23"),
        (CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "3")), "General", "10³"),
    ],
)
def test_a_cell_reads_as_the_spreadsheet_shows_it(imported, value, number_format, shown):
    book = Workbook()
    book.active.append(["Question", "Answer"])
    book.active.append(["How much?", value])
    book.active["B2"].number_format = number_format
    book.save(output := BytesIO())
    assert imported("a.xlsx", output.getvalue()).rows[0].answer == shown
