import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.core import limits
from studio.core.problems import ProblemError
from studio.engines.donjon.saves.conversion import convert, layout_for, official_engine_warnings
from studio.engines.donjon.saves.model import Expected, Layout, PendingRoutine, Save, SaveEntry
from studio.engines.donjon.saves.reading import parse_save, read_save
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.saves.writing import can_hold, encode_save

STEPS = ["g:0.5", "c:ouvrir la boîte", "r:2"]
RECORDED = [
    {"type": "g", "valeur": "0.5"},
    {"type": "c", "valeur": "ouvrir la boîte", "sortie": "Laquelle ?{N}", "note": [1]},
    {"type": "r", "valeur": "2", "sortie": "", "horloge": [1700000000000]},
]
HEADER = {"version": 30900, "declenchementsFuturs": []}
FILES = {
    Layout.GAME: {
        "type": "sauvegarde",
        "version": 30900,
        "testeur": {"nom": "é", "notes": None},
        "declenchementsFuturs": [{"routine": "sonner", "tempsMs": 345}],
        "etapesSauvegarde": STEPS,
        "horlogesSauvegarde": [None, [1700000000000], None],
        "horlogeIntro": [],
        "vide": None,
        "scenario": "La cave est un lieu.\r\n",
    },
    Layout.MANUAL: {
        "versionDonjon": "020100",
        "versionJeu": "1.5",
        "partie": STEPS,
        "declenchementsFuturs": ["sonner:345"],
    },
    Layout.RECORDING: {
        "type": "enregistrement",
        **HEADER,
        "graine": "0.5",
        "etapes": [RECORDED[0], RECORDED[1], RECORDED[2]],
        "sortieIntro": "La cave",
    },
    Layout.TEST: {"type": "test", **HEADER, "graine": "0.5", "etapesTest": RECORDED},
    Layout.OCTOBER_2024: {"type": "sauvegarde", "commandesGrainesDeclenchementsReponses": STEPS},
    Layout.COMMANDS: {"version": 20000, "graine": "0.5", "commandes": ["ouvrir la boîte", "Ð2"]},
}


def as_bytes(fields, **options):
    return json.dumps(fields, ensure_ascii=False, **options or {"separators": (",", ":")}).encode()


def load(fields):
    return parse_save(as_bytes(fields)).save


def steps_of(save):
    return [str(step) for step in save.steps]


def save_of(*steps):
    return Save.of(map(Step.parse, steps))


@pytest.mark.parametrize("layout", FILES)
def test_every_layout_gives_the_same_steps_and_is_written_back_byte_for_byte(layout):
    save = load(FILES[layout])
    assert (save.layout, steps_of(save)) == (layout, STEPS)
    assert encode_save(save) == as_bytes(FILES[layout])


@pytest.mark.parametrize("text", ["ouvrir la boîte\r\nÐ2\r\n", "ouvrir la boîte@;@Ð2\n"])
def test_plain_text_saves_list_commands(text):
    save = parse_save(text.encode()).save
    assert (save.layout, steps_of(save)) == (Layout.PLAIN_TEXT, STEPS)
    assert encode_save(save) == text.encode()


def test_indentation_and_line_endings_are_kept():
    data = as_bytes(FILES[Layout.MANUAL], indent="\t").replace(b"\n", b"\r\n")
    assert encode_save(parse_save(data).save) == data


def test_versions_clocks_and_pending_routines_are_read():
    game, manual = load(FILES[Layout.GAME]), load(FILES[Layout.MANUAL])
    assert game.pending_routines == manual.pending_routines == (PendingRoutine("sonner", 345),)
    assert (game.version, manual.version, manual.story_version) == (30900, 20100, "1.5")
    assert [step.clock for step in game.steps] == [(), (1700000000000,), ()]


def test_a_step_is_split_at_its_first_colon_with_a_warning():
    save = save_of("g:1", "c:dire 10:30")
    assert save.steps[1].value == "dire 10:30"
    [warning] = official_engine_warnings(save)
    assert (warning.code, warning.place.step) == ("save-cut-at-colon", 2)


@pytest.mark.parametrize("layout", FILES)
def test_every_layout_converts_to_one_that_the_game_loads(layout):
    written = encode_save(convert(load(FILES[layout] | {"auteur": "moi"}), Layout.GAME))
    assert written.startswith(b'{"type":"sauvegarde"')
    fields = json.loads(written)
    assert (fields["etapesSauvegarde"], fields["auteur"]) == (STEPS, "moi")
    assert not {"partie", "etapes", "commandes", "sortieIntro", "versionDonjon"} & set(fields)
    assert not list(official_engine_warnings(parse_save(written).save))


def test_the_layout_of_the_manual_is_written_on_request():
    fields = json.loads(encode_save(convert(load(FILES[Layout.GAME]), Layout.MANUAL)))
    assert (fields["versionDonjon"], fields["partie"]) == ("031101", STEPS)
    assert fields["declenchementsFuturs"] == ["sonner:345"]
    assert "type" not in fields


def test_type_is_moved_back_to_the_front():
    loaded = parse_save(as_bytes(FILES[Layout.GAME], sort_keys=True))
    assert [each.code for each in loaded.warnings] == ["save-type-not-first"]
    assert encode_save(loaded.save).startswith(b'{"type"')


def test_an_old_layout_gives_way_when_it_cannot_hold_a_step():
    save = load(FILES[Layout.COMMANDS])
    assert layout_for(save, ".SOL") is Layout.COMMANDS
    longer = replace(save, entries=(*save.entries, SaveEntry(Step.parse("d:sonner"))))
    assert layout_for(longer, ".sol") is Layout.GAME
    assert layout_for(longer, ".rec") is Layout.RECORDING


@pytest.mark.parametrize(
    ("played", "folded"),
    [
        ("g:1 c:a c:b c:annuler g:2 c:c", "g:1 c:a g:2 c:c"),
        ("g:1 c:a r:1 d:x g:2 c:annuler g:3", "g:1 d:x g:3"),
        ("g:1 c:a c:b c:annuler g:2 c:Annuler g:3", "g:1 g:3"),
        ("g:1 r:a c:annuler g:2", "g:1 g:2"),
        ("g:1 c:a r:annuler", "g:1 c:a r:annuler"),
    ],
)
def test_undo_is_folded_away_for_the_game_only(played, folded):
    save = save_of(*played.split())
    assert steps_of(convert(save, Layout.GAME)) == folded.split()
    assert steps_of(convert(save, Layout.MANUAL)) == played.split()


def test_an_undo_that_the_story_refused_is_kept():
    save = save_of("g:1", "c:a", "c:annuler")
    assert convert(save, Layout.GAME, undos={}) == save


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_other_encodings_give_the_same_save(encoding, tmp_path):
    path = tmp_path / "партия 1.SOL"
    path.write_bytes(as_bytes(FILES[Layout.GAME], indent=2).decode().encode(encoding))
    loaded = read_save(path)
    assert loaded.save == load(FILES[Layout.GAME])
    assert bool(loaded.warnings) == (encoding != "utf-8-sig")


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        (" \n", "save-empty", "None"),
        ('{"partie":\n["g:1" 2]}', "save-bad-json", "2:8"),
        ('"partie":[]}', "save-bad-json", "1:9"),
        ('{"partie":[' + "9" * 5000 + "]}", "save-bad-json", "None"),
        ("[1]", "save-no-steps", "None"),
        ('{"partie":["g:1","x:y"]}', "save-bad-step", "step 2"),
        ('{"etapes":[{"type":[],"valeur":""}]}', "save-bad-step", "step 1"),
        ('{"partie":["g:1"],"horlogesSauvegarde":[[1e99]]}', "save-bad-value", "step 1"),
        ('{"partie":"g:1"}', "save-bad-value", "None"),
        ('{"etapes":[],"triptych":{"version":3}}', "recording-too-new", "None"),
        ('{"partie":[],"x":' + "[" * 200 + "]" * 200 + "}", "save-too-deep", "None"),
        ("[" * 100_000, "save-too-deep", "None"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_is_refused_with_its_place_and_cause(text, code, place, tmp_path):
    path = tmp_path / "bad.sol"
    path.write_text(text)
    with pytest.raises(ProblemError) as refusal:
        read_save(path)
    problem = refusal.value.problem
    assert (problem.code, str(problem.place), problem.path) == (code, place, path)


@pytest.mark.parametrize("data", [b"n\n" * 4, as_bytes({"partie": ["c:n"] * 4})])
def test_the_number_of_steps_is_limited(data, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 3)
    with pytest.raises(ProblemError, match="more steps than the limit of 3"):
        parse_save(data)


clocks = st.lists(st.integers(0, 2 * 10**12), max_size=2).map(tuple)
steps = st.builds(Step, st.sampled_from(StepKind), st.text(max_size=8), clocks)
outputs = st.none() | st.builds(Expected, st.text(max_size=8), st.none() | st.just("ab12"))


@given(st.lists(st.builds(SaveEntry, steps, outputs), max_size=6), outputs, st.sampled_from(Layout))
def test_what_is_written_reads_back_the_same(entries, opening, layout):
    seed = SaveEntry(Step(StepKind.SEED, "0.5"))
    save = convert(Save((seed, *entries), Layout.RECORDING, opening=opening), layout)
    if not can_hold(save):
        save = convert(save, layout_for(save, ".sol"))
    read = parse_save(encode_save(save)).save
    assert replace(read, version=save.version) == save


@given(st.sampled_from(list(FILES.values())), st.data())
def test_a_mutated_file_gives_a_save_or_a_problem(fields, data):
    original = as_bytes(fields)
    start = data.draw(st.integers(0, len(original)))
    noise = data.draw(st.sampled_from([b"", b"1", b"[]", b"null", b'"', b"{}", b"\xff", b","]))
    mutated = original[:start] + noise + original[start + data.draw(st.integers(0, 12)) :]
    try:
        save = parse_save(mutated).save
    except ProblemError as error:
        refusal = str(error.problem)
        assert refusal
    else:
        assert parse_save(encode_save(convert(save, layout_for(save, ".sol")))).save.entries
