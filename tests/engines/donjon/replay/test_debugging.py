import pytest

from studio.core.problems import ProblemError
from studio.core.timeline import Cursor
from studio.engines.donjon.replay.breakpoints import (
    ConditionBreakpoint,
    LineBreakpoints,
    SourceLine,
)
from studio.engines.donjon.replay.coverage import Coverage
from studio.engines.donjon.replay.facts import causes, changes
from studio.engines.donjon.replay.replayer import step_problems
from studio.engines.donjon.replay.scenario_diff import is_same_story, scenario_differences
from studio.engines.donjon.replay.watches import Watch, last_change
from studio.engines.donjon.replay.why import ReasonKind, explain
from studio.engines.donjon.replay.word_diff import marked
from tests.support.donjon_cellar import CELLAR, WINNING, build_of, line_of, replay, save_of

TWICE = ["g:0.5", "c:tirer le levier", "c:regarder", "c:tirer le levier", "c:ouvrir la malle"]


def flattened(reasons):
    return [each for reason in reasons for each in (reason, *flattened(reason.children))]


def reasons_of(steps):
    replayer, timeline = replay(steps)
    return flattened(explain(replayer.trace(timeline.current).entries))


def stops(timeline, *, backward=False):
    found = []
    while any(timeline.run(backward=backward)):
        found.append(timeline.cursor)
    return found


def line_at(replayer, timeline, cursor):
    return replayer.trace(timeline.frame(cursor.step)).instructions[cursor.instruction].span.line


def result_of(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def test_each_change_of_a_step_is_traced_to_its_line():
    replayer, timeline = replay(WINNING[:2])
    turn = timeline.current
    blamed = causes(replayer.trace(turn))
    found = {
        (change.thing.lower(), change.before, change.after): blamed[change.subject].span.line
        for change in changes(turn.before, turn.state)
        if not change.is_bookkeeping
    }
    assert found["la malle", "verrouillée", ""] == line_of("n'est plus verrouillée")
    assert found["le score", "0", "5"] == line_of("augmente de 5")


def test_a_move_is_one_change_of_place():
    story = "La cour est un lieu. Le seau est un objet dans la cour."
    turn = replay(["g:1", "c:prendre le seau"], story)[1].current
    found = [(c.before.lower(), c.after.lower()) for c in changes(turn.before, turn.state)]
    assert ("dans la cour", "dans le joueur") in found


def test_why_names_the_action_the_rule_and_each_condition():
    reasons = reasons_of(TWICE[:4])
    assert str(reasons[0].text).lower() == "understood: tirer, ceci = le levier"
    [rule] = [each for each in reasons if each.role is ReasonKind.RULE_APPLIES]
    assert rule.span.line == line_of("règle après tirer")
    [tested] = [each for each in reasons if each.role is ReasonKind.FALSE and not each.is_stock]
    assert "la malle est verrouillée" in str(tested.text)
    assert tested.span.line == line_of("si la malle est verrouillée")


def test_a_rule_that_applies_takes_one_row_which_holds_what_it_did():
    [rule] = [each for each in reasons_of(TWICE[:2]) if "après tirer" in str(each.text)]
    assert str(rule.text).endswith(": applies")
    assert any("augmente de 5" in str(each.text) for each in rule.children)


def test_why_shows_no_formatting_codes_in_a_refusal():
    [refusal] = reasons_of(["g:0.5", "c:xyzzy"])
    assert "regarder" in str(refusal.text)
    assert not set("{}") & set(str(refusal.text))


def test_why_marks_an_instruction_that_goes_on_to_another_line():
    replayer, timeline = replay(WINNING[:2], CELLAR.replace("malle saute", "malle\n saute"))
    reasons = flattened(explain(replayer.trace(timeline.current).entries))
    assert 'dire "Le cadenas de la malle …' in [each.text for each in reasons]


def test_why_shows_the_prerequisite_that_refused_and_each_draw():
    [refusal] = [each for each in reasons_of(TWICE) if each.role is ReasonKind.REFUSAL]
    assert refusal.is_stock
    assert "refuser" in refusal.span.text
    [draw] = [
        each for each in reasons_of(["g:0.5", "c:parier", "r:a"]) if each.role is ReasonKind.DRAW
    ]
    assert draw.span.line == line_of("un tirage")


def test_a_condition_breaks_each_time_it_comes_true_in_both_directions():
    replayer, timeline = replay(TWICE)
    timeline.breakpoints = {
        ConditionBreakpoint(replayer, Watch("la malle est verrouillée").reader(replayer))
    }
    assert stops(timeline, backward=True) == [Cursor(4), Cursor(0)]
    assert stops(timeline) == [Cursor(4)]


def test_a_condition_that_holds_only_inside_a_step_breaks_there():
    story = CELLAR.replace("augmente de 5.", "augmente de 5.\n    changer le score vaut 0.")
    replayer, timeline = replay(TWICE, story)
    timeline.breakpoints = {
        ConditionBreakpoint(replayer, Watch("le score vaut 5").reader(replayer))
    }
    [stop] = stops(timeline, backward=True)
    assert (stop.step, line_at(replayer, timeline, stop)) == (2, line_of("score vaut 0", story))


def test_a_condition_may_be_about_ceci():
    replayer, timeline = replay(TWICE)
    read = Watch("ceci est la malle").reader(replayer)
    timeline.breakpoints = {ConditionBreakpoint(replayer, read)}
    assert stops(timeline, backward=True) == [Cursor(5, 0)]


def test_a_value_breaks_whenever_it_changes():
    replayer, timeline = replay(TWICE)
    timeline.breakpoints = {ConditionBreakpoint(replayer, Watch("le score").reader(replayer))}
    assert stops(timeline, backward=True) == [Cursor(2)]


@pytest.mark.parametrize(
    ("words", "steps"),
    [
        ("si la malle est verrouillée", [2, 4]),
        ("changer la malle est verrouillée", [4]),
        ("règle après tirer", [2, 4]),
        ("Une cave voûtée", [0, 3]),
        ("Vous avez gagné", []),
    ],
)
def test_a_line_breaks_wherever_it_is_used(words, steps):
    replayer, timeline = replay(TWICE)
    timeline.breakpoints = {
        LineBreakpoints(replayer, frozenset([SourceLine(None, line_of(words))]))
    }
    assert [stop.step for stop in reversed(stops(timeline, backward=True))] == steps


def test_the_last_change_of_a_value_is_found_again_and_again():
    replayer, timeline = replay(TWICE)
    read = Watch("la malle est verrouillée").reader(replayer)
    found = []
    while (cursor := result_of(last_change(timeline, replayer, read))) is not None:
        found.append((cursor.step, line_at(replayer, timeline, cursor)))
        timeline.seek(cursor)
    assert found == [(4, line_of("changer la malle est")), (2, line_of("n'est plus verrouillée"))]


def test_the_last_change_may_have_been_taken_back_within_its_step():
    story = CELLAR.replace("augmente de 5.", "augmente de 5.\nchanger le score diminue de 5.")
    replayer, timeline = replay(TWICE[:3], story)
    cursor = result_of(last_change(timeline, replayer, Watch("le score").reader(replayer)))
    assert cursor.step == 2
    assert line_at(replayer, timeline, cursor) == line_of("augmente de 5") + 1


def test_a_watch_from_the_world_survives_an_edit_that_renumbers_things():
    _, timeline = replay(WINNING[:2])
    turn = timeline.current
    [subject] = [each.subject for each in changes(turn.before, turn.state) if each.after == "5"]
    watch = Watch.of(turn.state, subject)
    replayer, edited = replay(WINNING[:2], "Le temps est un compteur.\n" + CELLAR)
    assert watch.reader(replayer)(edited.current.state) == "5"
    with pytest.raises(ProblemError, match="no longer has"):
        watch.reader(replay(["g:1"], "La cour est un lieu.")[0])


def test_steps_that_no_longer_fit_are_named():
    _, timeline = replay(["g:1", "r:a", "d:absente", 'd:écho avec "x"', "c:parier", "r:b"])
    found = [each for n in range(7) for each in step_problems(n, timeline.events(n))]
    assert [problem.place.step for problem in found] == [2, 3]
    assert found[0].code == "step-no-question"
    assert "absente" in str(found[1].message)


def test_coverage_lists_what_no_save_reaches():
    replayer, _ = replay([])
    coverage = Coverage(replayer.build)
    for steps in (WINNING, ["g:1", "c:sonner"]):
        list(coverage.add(replayer, save_of(steps).steps))
    missed = coverage.missed_lines()[None]
    assert {line_of("se referme"), line_of("routine écho:"), line_of("cerclée")} <= missed
    assert not {line_of("saute"), line_of("règle après tirer"), line_of("clochette")} & missed


def test_a_players_copy_differs_only_where_the_story_does():
    copy = build_of(CELLAR.replace("\n\n", "\n \n").replace("n'est", "n’est"))
    story = "-- Ma cave.\n" + CELLAR.replace("fin si\n", "fin si -- enfin\n")
    assert scenario_differences(copy, build_of(story)) == []
    [difference] = scenario_differences(copy, build_of(story.replace("de 5", "de 7")))
    assert "augmente de [-5-]{+7+}" in marked(difference.words)
    assert difference.span.line == line_of("de 5", story)
    assert is_same_story(copy, build_of(story))
    assert not is_same_story(copy, build_of("La cour est un lieu. Le seau est un objet ici."))
