import re
from dataclasses import replace

import pytest
from hypothesis import given

from studio.core.problems import ProblemError
from studio.engines.sigame import (
    Author,
    Content,
    Info,
    Item,
    NumberSet,
    Package,
    Question,
    Round,
    Storage,
)
from studio.engines.sigame.scalars import parse_duration, parse_integer
from studio.engines.sigame.siq import xml_parsing, xml_walker
from studio.engines.sigame.siq.xml_reader import package_from_xml, parse_package
from studio.engines.sigame.siq.xml_writer import package_to_xml
from tests.support.sigame_packages import codes, package_of, packages, question, step, xml_of


def only_question(body, version="4", price=100):
    xml = xml_of(f'<question price="{price}">{body}</question>', version)
    return next(package_from_xml(xml.encode()).questions())


def old_type(name, **params):
    listed = "".join(f'<param name="{key}">{value}</param>' for key, value in params.items())
    return f'<type name="{name}">{listed}</type><scenario><atom>Text</atom></scenario>'


def refusal(xml):
    with pytest.raises(ProblemError) as caught:
        package_from_xml(xml if isinstance(xml, bytes) else xml.encode())
    return caught.value.problem


@given(packages)
def test_any_package_reads_back_the_same(package):
    assert package_from_xml(package_to_xml(package)) == replace(package, quality_control=False)


@pytest.mark.parametrize(
    ("old", "new"),
    [("simple", ""), ("auction", "stake"), ("sponsored", "noRisk"), ("cat", "secret"), ("x", "x")],
)
def test_old_types_are_renamed(old, new):
    assert only_question(old_type(old)).type == new


@pytest.mark.parametrize(
    ("cost", "expected"),
    [
        ("250", (250, 250, 0)),
        ("[10;90]/20", (10, 90, 20)),
        ("[10;90]", (10, 90, 80)),
        ("?", (0, 0, 0)),
    ],
)
def test_old_costs_become_ranges(cost, expected):
    assert only_question(old_type("cat", cost=cost)).param("price") == NumberSet(*expected)


def test_only_a_cat_in_a_bag_has_options():
    params = {"self": "true", "knows": "before", "theme": "Owls"}
    cat, bagged = (only_question(old_type(name, **params)) for name in ("cat", "bagcat"))
    assert (cat.type, cat.param("selectionMode")) == ("secret", "exceptCurrent")
    assert (bagged.type, bagged.param("selectionMode")) == ("secretPublicPrice", "any")
    assert bagged.param("theme") == "Owls"


def test_atoms_become_items_on_both_sides_of_the_marker():
    asked = only_question(
        '<scenario><atom type="voice" time="-1">@a.mp3</atom><atom type="say" time="7">Hark</atom>'
        '<atom type="marker"/><atom time="1.5">Owl</atom><atom type="marker"/></scenario>'
    )
    assert asked.items() == (
        Item("a.mp3", "audio", True, "background", wait=False),
        Item("Hark", placement="replic", duration=7),
    )
    assert asked.items("answer") == (Item("Owl"),)


@pytest.mark.parametrize(
    ("price", "body"), [(-1, old_type("auction")), (5, old_type("bagcat", knows="never"))]
)
def test_content_that_the_upgrade_drops_is_reported(price, body):
    parsed = parse_package(xml_of(f'<question price="{price}">{body}</question>', "4").encode())
    assert next(parsed.package.questions()).items() == ()
    assert "“Text”" in str(parsed.problems[0])


def test_an_old_body_under_version_5_is_rescued():
    parsed = parse_package(xml_of(f'<question price="1">{old_type("auction")}</question>').encode())
    rescued = next(parsed.package.questions())
    assert (rescued.type, rescued.text) == ("stake", "Text")
    assert (codes(parsed.problems), parsed.version) == (["old-body"], 4)


def test_prefixes_and_missing_or_misnamed_wrappers_do_not_matter():
    xml = (
        '<y:package xmlns:y="urn:old" version="3"><y:round name="R"><y:box><y:theme name="T">'
        '<y:question price=" 7 "><y:answer>A</y:answer></y:question></y:theme></y:box></y:round>'
        "</y:package>"
    )
    assert list(package_from_xml(xml.encode()).questions()) == [Question(7, right=("A",))]


def test_what_is_not_understood_survives_a_save():
    xml = xml_of(
        '<question price="1" mood="calm" xmlns:e="urn:e" e:id="4"><!-- check -->'
        '<note by="me"><b/>x</note>'
        '<params><param name="p" type="colour">red</param></params></question>',
        head='<rating stars="5"/>',
    )
    package = package_from_xml(xml.encode())
    written = package_to_xml(package).decode()
    assert package_from_xml(written.encode()) == package
    for kept in (
        'mood="calm"',
        "urn:e",
        "<!-- check -->",
        "<b></b>x</note>",
        'type="colour"',
        "<rating",
    ):
        assert kept in written


def test_stray_text_is_reported_not_lost_in_silence():
    parsed = parse_package(xml_of('<question price="1"><right>Helium</right></question>').encode())
    assert "“Helium” in <right>" in str(parsed.problems[0])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "windows-1251"])
@pytest.mark.parametrize("declared", ["", "utf-8", "utf-16", "windows-1251"])
def test_the_bytes_are_believed_rather_than_the_declaration(encoding, declared):
    declaration = f'\r\n<?xml version="1.0" encoding="{declared}"?>' if declared else ""
    data = f'{declaration}<package name="Своя игра"/>'.encode(encoding)
    assert package_from_xml(data).name == "Своя игра"


@pytest.mark.parametrize(
    ("xml", "code", "line"),
    [
        ('<!-- a -->\n<!DOCTYPE p [<!ENTITY a "b">]><package name="&a;"/>', "xml-dtd", 2),
        ("<!DOCTYPE package><package/>".encode("utf-16"), "xml-dtd", 1),
        ("\n<package>\n<rounds></package>", "xml-malformed", 3),
        ("<package>\n<tag>a<b/></tag></package>", "xml-markup-in-text", 2),
        ("<html/>", "not-a-package", 1),
        ('<package version="5.1"/>', "version-too-new", 1),
        ("<package>" + "<a>" * 5000, "xml-malformed", 1),
        (
            xml_of(
                "<question><params>"
                + '<param type="group">' * 120
                + "</param>" * 120
                + "</params></question>"
            ),
            "xml-too-deep",
            1,
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_the_cause_and_the_line(xml, code, line):
    problem = refusal(xml)
    assert (problem.code, problem.place.line) == (code, line)


def test_what_is_rescued_from_garbled_xml_can_be_saved_and_read_again():
    garbled = '<question price="1" a:b="c"><x n="1" n="2"><y:z/>&nbsp;</x><!-- a -- b --><answer>A'
    rescued = parse_package(xml_of(garbled).encode(), is_damaged=True).package
    assert next(rescued.questions()).right == ("A",)
    assert package_from_xml(package_to_xml(rescued)) == rescued


def test_a_misplaced_element_does_not_gain_a_meaning_in_a_save():
    body = '<question price="1"><params><answer>Stray</answer></params></question>'
    parsed = parse_package(xml_of(body).encode())
    assert codes(parsed.problems) == ["content-not-kept"]
    assert next(package_from_xml(package_to_xml(parsed.package)).questions()).right == ("",)


def test_floods_of_tiny_elements_are_refused(monkeypatch):
    flood = xml_of(head="<a/>" * 50)
    monkeypatch.setattr(xml_walker, "MOST_UNKNOWN", 49)
    assert refusal(flood).code == "xml-too-much-unknown"
    monkeypatch.setattr(xml_parsing, "MOST_TAGS", 49)
    assert refusal(flood).code == "xml-too-many-tags"


def test_the_output_avoids_the_faults_of_the_official_reader():
    scripted = question(script=(step("accept"), step("showContent")), answer="", hint=Content())
    scripted = replace(scripted, storage=Storage.SCRIPT)
    package = package_of(scripted, Question(-1), authors=(Author("a"),), info=Info(comments="c"))
    package = replace(package, rounds=(*package.rounds, Round(type="final")))
    written = package_to_xml(package).decode()
    assert written.startswith("\ufeff<?xml")
    assert not re.search(r"/>", written)
    assert "</global>\n<info>" in written
    assert '<step type="accept"><type></type></step><step></step>' in written
    assert "hint" not in written


def test_characters_that_xml_cannot_hold_are_replaced():
    package = package_from_xml(package_to_xml(Package("a\x00\x0b\ud800\uffffb")))
    assert package.name == "a\ufffd\ufffd\ufffd\ufffdb"


def test_what_cannot_be_parsed_reads_as_nothing():
    assert [parse_integer(text) for text in ("+5", "1_0", "٣", "1.0", "2147483648")] == [5] + [
        None
    ] * 4
    durations = ("00:01:30", "1.00:00:00.25", "soon", "00:61:00", "")
    assert [parse_duration(text) for text in durations] == [90, 86400.25, 0, 0, 0]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Какая птица самая большая?", "windows-1251"), ("Où est né le général ?", "windows-1252")],
)
def test_markup_does_not_sway_the_detection_of_a_code_page(name, encoding):
    xml = xml_of('<question price="100"/>' * 50).replace("Quiz", name)
    assert package_from_xml(xml.encode(encoding)).name == name
