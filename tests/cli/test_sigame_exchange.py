import os
import re
import subprocess

import pytest

from studio.core.data import data_path
from tests.support.command_line import TRIPTYCH

SAMPLE = data_path("samples", "sigame", "vsyakaya-vsyachina.siq")
TABLE = "Тема;Цена;Вопрос;Ответ\nПтицы;100;Кто?;Страус\n"


def test_an_import_writes_a_package(triptych, tmp_path):
    (tmp_path / "Вопросы 1.csv").write_text(TABLE, "cp1251")
    assert triptych("sigame", "import", tmp_path / "Вопросы 1.csv", tmp_path / "a.siq").status == 0
    [dump] = triptych("sigame", "dump", tmp_path / "a.siq").json_lines
    assert dump["name"] == "Вопросы 1"
    assert dump["rounds"][0]["themes"][0]["questions"][0]["right"] == ["Страус"]


def test_an_error_names_its_row_and_nothing_is_written(triptych, tmp_path):
    (tmp_path / "a.csv").write_text(TABLE + ";много;Где?;Там\n", "utf-8")
    result = triptych("sigame", "import", tmp_path / "a.csv", tmp_path / "a.siq")
    assert (result.status, (tmp_path / "a.siq").exists()) == (1, False)
    assert result.err.startswith(f"{tmp_path / 'a.csv'}:3: error: The price “много”")


def test_an_import_never_writes_over_its_source(triptych, tmp_path):
    (tmp_path / "a.csv").write_text(TABLE, "utf-8")
    assert triptych("sigame", "import", tmp_path / "a.csv", tmp_path / "a.csv").status == 1
    assert (tmp_path / "a.csv").read_text("utf-8") == TABLE


@pytest.mark.parametrize(
    ("options", "label"), [((), "Ответ: "), (("--language", "fr"), "Réponse : ")]
)
def test_labels_follow_the_package_unless_told(triptych, tmp_path, options, label):
    assert triptych("sigame", "export", SAMPLE, tmp_path / "a.txt", *options).status == 0
    assert f"\n{label}Колобок\n" in (tmp_path / "a.txt").read_text("utf-8")


def test_a_pdf_needs_no_display(tmp_path):
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in displays}
    command = [*TRIPTYCH, "sigame", "export", SAMPLE, tmp_path / "a.pdf"]
    subprocess.run(command, env=environment, check=True)
    document = (tmp_path / "a.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", document)) > 2
    assert b"/Subtype /Image" in document
    assert b"<0401>" in document  # the font maps a glyph to Ё, which is the very last answer
