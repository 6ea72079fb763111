"""Plays a question from a JSON case: the players, the round and a list of decisions."""

from typing import Any

from studio.engines.sigame.json_form import (
    Json,
    ShapeError,
    elements,
    expect,
    member,
    question_from_json,
)
from studio.engines.sigame.model import DEFAULT_ROUND_TYPE, Round, Theme
from studio.engines.sigame.play.game import Game
from studio.engines.sigame.play.question import decide, skip_pauses, start_plan
from studio.engines.sigame.runtime.decisions import Decision, Do
from studio.engines.sigame.runtime.state import Play, Player, RoundPrices


def play_case(case: Json, rules: type[Game] = Game) -> Json:
    """The result, without its id. Raises `ShapeError`."""
    play = skip_pauses(_opening(case, rules))
    events, refused = list(play.events), []
    for index, data in enumerate(member(case, "decisions", list[Any]())):
        decision = _decision(data)
        after = None if decision is None else decide(play, decision)
        if after is None:
            refused.append(index)
        else:
            play = skip_pauses(after)
            events += play.events
    obligations = [event.obligation for event in events if event.obligation]
    return {
        "refused": refused,
        "answering": [dict(zip(("P", "A", "S+", "S-"), o, strict=True)) for o in obligations],
        "sums": [player.sum for player in play.players],
        "chooser": play.chooser,
        "finished": play.is_finished,
    }


def _opening(case: Json, rules: type[Game]) -> Play:
    question = question_from_json(expect(case.get("question"), dict, "question"))
    players = tuple(
        Player(member(each, "sum", 0), member(each, "out", False))
        for each in elements(case, "players", dict)
    )
    if not 0 <= (chooser := member(case, "chooser", 0)) < len(players):
        raise ShapeError("“chooser” must be the index of one of the “players”")
    about = member(case, "round", dict[str, Any]())
    round_ = Round(type=member(about, "type", DEFAULT_ROUND_TYPE))
    prices = RoundPrices.of([question.price, *elements(about, "prices", int)])
    return start_plan(*rules.prepare(question, Theme(), round_), players, chooser, prices)


def _decision(data: object) -> Decision | None:
    """None for a decision that is illegal at any moment."""
    try:
        fields = expect(data, dict, "decisions[]")
        player, amount, target = (
            None if fields.get(name) is None else expect(fields[name], int, name)
            for name in ("player", "amount", "to")
        )
        text = None if fields.get("text") is None else member(fields, "text", "")
        return Decision(Do(member(fields, "do", "")), player, amount, target, text)
    except ValueError:
        return None
