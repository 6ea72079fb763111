import json

import pytest

from studio.engines.sigame import NumberSet, read_package, write_package
from tests.support.sigame_packages import files_of, options, package_of, question, write_zip, xml_of

CASE = {
    "id": "auction",
    "round": {"prices": [100]},
    "question": {"price": 200, "type": "stake"},
    "players": [{"sum": 900}, {"sum": 500}, {"sum": 5000, "out": True}],
    "chooser": 0,
    "decisions": [
        {"do": "stake", "player": 0, "amount": 500},
        {"do": "dance"},
        {"do": "wrong", "player": 0},
    ],
}


@pytest.fixture
def path(tmp_path):
    picked = question(
        answer="B", type="noRisk", answerType="select", answerOptions=options("x", "y")
    )
    gift = question(type="secretNoQuestion").with_param("price", NumberSet(9, 1, 1))
    write_package(
        package_of(picked, gift, files={"Images/я.png": b"picture"}), tmp_path / "quiz.siq"
    )
    return tmp_path / "quiz.siq"


def test_dump_goes_on_after_a_bad_file(triptych, path):
    result = triptych("sigame", "dump", path.with_name("absent.siq"), path)
    failure, dump = result.json_lines
    assert (result.status, sorted(failure)) == (1, ["error", "file"])
    assert (dump["file"], dump["media"]["Images"]) == (str(path), ["я.png"])
    assert dump["rounds"][0]["themes"][0]["questions"][1]["params"]["price"] == {
        "numberSet": [9, 1, 1]
    }


def test_steps_resolve_references_and_keep_our_own_parameter_out(triptych, path):
    picked, gift = triptych("sigame", "steps", path).json_lines[0]["rounds"][0][0]
    names = ["setAnswerType", "setAnswerer", "setPrice", "show", "askAnswer", "rightAnswer"]
    assert [event["step"] for event in picked] == names
    assert picked[2] == {"step": "setPrice", "mode": "multiply"}
    assert picked[5] == {"step": "rightAnswer", "as": "option", "value": "B"}
    assert gift[1] == {"step": "announcePrice", "range": [9, 9, 0]}


def test_converting_in_place_keeps_the_old_file(triptych, path):
    old = write_zip(path, {"content.xml": xml_of(version="4")}).read_bytes()
    assert triptych("sigame", "convert", path, path).status == 0
    assert read_package(path).version == 5
    assert path.with_name("quiz.original.siq").read_bytes() == old


def test_a_refused_package_writes_nothing(triptych, path):
    write_zip(path, {"content.xml": xml_of(version="6")})
    result = triptych("sigame", "convert", path, path.with_name("out.siq"))
    assert (result.status, list(path.parent.iterdir())) == (1, [path])
    assert "version 6" in result.err


def spoil_picture(path):
    path.write_bytes(path.read_bytes().replace(b"picture", b"pixture"))


def cut_short(path):
    data = path.read_bytes()
    path.write_bytes(data[: data.index(b"picture") + 3])


@pytest.mark.parametrize("damage", [spoil_picture, cut_short])
def test_a_damaged_package_is_converted_only_when_a_rescue_is_asked_for(triptych, path, damage):
    damage(path)
    damaged = path.read_bytes()
    assert "png is damaged" in triptych("check", path).out

    refused = triptych("sigame", "convert", path, path.with_name("out.siq"))
    assert (refused.status, list(path.parent.iterdir())) == (1, [path])
    assert "png is damaged" in refused.err
    assert "--rescue" in refused.err

    rescued = triptych("sigame", "convert", "--rescue", path, path)
    assert (rescued.status, "png is damaged" in rescued.err) == (0, True)
    loaded = read_package(path)
    assert (files_of(loaded.package), len(list(loaded.package.questions()))) == ({}, 2)
    assert path.with_name("quiz.original.siq").read_bytes() == damaged


@pytest.mark.parametrize("command", ["dump", "steps"])
def test_a_rescued_part_is_never_printed_as_the_package(triptych, path, command):
    cut_short(path)
    result = triptych("sigame", command, path)
    assert (result.status, [sorted(line) for line in result.json_lines]) == (1, [["error", "file"]])


def test_a_rescued_part_is_never_exported_as_the_package(triptych, path):
    cut_short(path)
    result = triptych("sigame", "export", path, path.with_name("out.csv"))
    assert (result.status, list(path.parent.iterdir())) == (1, [path])


def test_check_names_the_question(triptych, path):
    result = triptych("check", path)
    assert (result.status, f"{path}:r1.t1.q2: warning: " in result.out) == (0, True)


def test_check_looks_inside_media(triptych, path):
    told = [line for line in triptych("check", path).out.splitlines() if "я.png" in line]
    assert any("damaged" in line for line in told)


def test_play_reports_each_case_even_after_a_bad_one(triptych, tmp_path):
    (cases := tmp_path / "cases.json").write_text(json.dumps([CASE | {"chooser": 7}, CASE]))
    result = triptych("sigame", "play", "--json", cases)
    assert (result.status, "chooser" in result.json_lines[0]["error"]) == (1, True)
    assert result.json_lines[1] == {
        "id": "auction",
        "refused": [1],
        "answering": [{"P": [0], "A": [0], "S+": [500], "S-": [500]}],
        "sums": [400, 500, 5000],
        "chooser": 0,
        "finished": True,
    }
    assert "auction: finished; sums 400, 500, 5000" in triptych("sigame", "play", cases).out


@pytest.mark.parametrize(
    ("text", "cause"),
    [("[\n{", "cases.json:2:2"), ("{}", "array"), ("[" * 99999, "JSON")],
    ids=["cut", "object", "deep"],
)
def test_play_refuses_what_is_no_list_of_cases(triptych, tmp_path, text, cause):
    (cases := tmp_path / "cases.json").write_text(text)
    result = triptych("sigame", "play", cases)
    assert (result.status, cause in result.err) == (1, True)


def test_bots_play_a_package_from_the_command_line(triptych, path):
    result = triptych("sigame", "play", "--json", "--players", 5, path)
    assert (result.status, len(result.json_lines[0]["sums"])) == (0, 5)
    write_package(package_of(question(type="unheardOf")), path)
    result = triptych("sigame", "play", path)
    assert (result.status, "r1.t1.q1: error" in result.out) == (1, True)
