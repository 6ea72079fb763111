"""What the showman says of the game's offers and events."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from studio.core.messages import QT_TRANSLATE_NOOP, Message, Text
from studio.editors.sigame.common import labels
from studio.editors.sigame.preview.plays import ON_THE_BOARD
from studio.engines.sigame import Decision, Do, Package, Question, locate, node_at
from studio.engines.sigame.play import Event, Kind, Offer, Play
from studio.shell.i18n import translate

Names: TypeAlias = Callable[[int], str]
"""Gives each player's name."""

_HALTED = QT_TRANSLATE_NOOP("Preview", "SIGame stops here with an error.")
_PLAYER = QT_TRANSLATE_NOOP("Preview", "Player {number}")
_OVER = QT_TRANSLATE_NOOP("Preview", "Step back to try another decision.")
_EXPECTED = QT_TRANSLATE_NOOP("Preview", "Expected: {text}")
_WRONG = QT_TRANSLATE_NOOP("Preview", "Wrong: {text}")
_FOR_THE_HOST = QT_TRANSLATE_NOOP("Preview", "For the host: {text}")
_PAUSED = QT_TRANSLATE_NOOP("Preview", "Paused before step {number} of the scenario.")
_MOST_NOTE_LETTERS = 2000
_PROMPTS = {
    Do.NEXT: QT_TRANSLATE_NOOP("Preview", "The game continues."),
    Do.PRESS: QT_TRANSLATE_NOOP("Preview", "Who presses the button?"),
    Do.STAKE: QT_TRANSLATE_NOOP("Preview", "What is the bid?"),
    Do.ALL_IN: QT_TRANSLATE_NOOP("Preview", "What is the bid?"),
    Do.NEXT_STAKER: QT_TRANSLATE_NOOP("Preview", "Equal sums. Who bids next?"),
    Do.GIVE: QT_TRANSLATE_NOOP("Preview", "Who is given the question?"),
    Do.PRICE: QT_TRANSLATE_NOOP("Preview", "What is the price?"),
    Do.HIDDEN_STAKE: QT_TRANSLATE_NOOP("Preview", "What are the hidden stakes?"),
    Do.RIGHT: QT_TRANSLATE_NOOP("Preview", "Is the answer right?"),
    Do.ANSWER: QT_TRANSLATE_NOOP("Preview", "What is the answer?"),
    Do.FIRST_CHOOSER: QT_TRANSLATE_NOOP("Preview", "Equal sums. Who starts the round?"),
    Do.PICK: QT_TRANSLATE_NOOP("Preview", "{player} picks a question on the board."),
    Do.NEXT_DELETER: QT_TRANSLATE_NOOP("Preview", "Equal sums. Who deletes next?"),
    Do.DELETE_THEME: QT_TRANSLATE_NOOP("Preview", "{player} deletes a theme from the list."),
    Do.CHOOSE: QT_TRANSLATE_NOOP("Preview", "What is the choice?"),
    Do.PLAY_ON: QT_TRANSLATE_NOOP("Preview", "Play on, or walk away?"),
}
_VERBS = {
    Do.NEXT: QT_TRANSLATE_NOOP("Preview", "Next"),
    Do.PRESS: QT_TRANSLATE_NOOP("Preview", "Press"),
    Do.PASS: QT_TRANSLATE_NOOP("Preview", "Pass"),
    Do.TIMEOUT: QT_TRANSLATE_NOOP("Preview", "Nobody"),
    Do.STAKE: QT_TRANSLATE_NOOP("Preview", "Bid"),
    Do.ALL_IN: QT_TRANSLATE_NOOP("Preview", "All in"),
    Do.NEXT_STAKER: QT_TRANSLATE_NOOP("Preview", "Bids next"),
    Do.PRICE: QT_TRANSLATE_NOOP("Preview", "Set the price"),
    Do.HIDDEN_STAKE: QT_TRANSLATE_NOOP("Preview", "Stake"),
    Do.RIGHT: QT_TRANSLATE_NOOP("Preview", "Right"),
    Do.WRONG: QT_TRANSLATE_NOOP("Preview", "Wrong"),
    Do.ANSWER: QT_TRANSLATE_NOOP("Preview", "Answer"),
    Do.FIRST_CHOOSER: QT_TRANSLATE_NOOP("Preview", "Starts"),
    Do.NEXT_DELETER: QT_TRANSLATE_NOOP("Preview", "Deletes next"),
    Do.CHOOSE: QT_TRANSLATE_NOOP("Preview", "Choose"),
    Do.PLAY_ON: QT_TRANSLATE_NOOP("Preview", "Play on"),
    Do.WALK_AWAY: QT_TRANSLATE_NOOP("Preview", "Walk away"),
}
_DECISIONS = {
    Do.PRESS: QT_TRANSLATE_NOOP("Preview", "{player} presses."),
    Do.PASS: QT_TRANSLATE_NOOP("Preview", "{player} passes."),
    Do.TIMEOUT: QT_TRANSLATE_NOOP("Preview", "Time is up."),
    Do.STAKE: QT_TRANSLATE_NOOP("Preview", "{player} bids {amount}."),
    Do.ALL_IN: QT_TRANSLATE_NOOP("Preview", "{player} goes all in."),
    Do.PRICE: QT_TRANSLATE_NOOP("Preview", "{player} plays for {amount}."),
    Do.HIDDEN_STAKE: QT_TRANSLATE_NOOP("Preview", "{player} stakes {amount}."),
    Do.ANSWER: QT_TRANSLATE_NOOP("Preview", "{player} answers “{text}”."),
    Do.CHOOSE: QT_TRANSLATE_NOOP("Preview", "{player} chooses “{text}”."),
    Do.PLAY_ON: QT_TRANSLATE_NOOP("Preview", "{player} plays on."),
}
_EVENTS = {
    Kind.REFUSED: QT_TRANSLATE_NOOP("Preview", "The recorded decision is no longer legal here."),
    Kind.GAINED: QT_TRANSLATE_NOOP("Preview", "{player} gains {amount}."),
    Kind.LOST: QT_TRANSLATE_NOOP("Preview", "{player} is wrong, and loses {amount}."),
    Kind.TURN_TAKEN: QT_TRANSLATE_NOOP("Preview", "{player} takes the turn."),
    Kind.OPENED_AT_NOMINAL: QT_TRANSLATE_NOOP("Preview", "{player} can only open at {amount}."),
    Kind.OUTBID: QT_TRANSLATE_NOOP("Preview", "{player} cannot beat that."),
    Kind.AUCTION_WON: QT_TRANSLATE_NOOP("Preview", "{player} plays for {amount}."),
    Kind.RECEIVED: QT_TRANSLATE_NOOP("Preview", "{player} gets the question."),
    Kind.NOBODY_TO_ANSWER: QT_TRANSLATE_NOOP("Preview", "There is nobody to answer."),
    Kind.ROUND_STARTED: QT_TRANSLATE_NOOP("Preview", "The round “{text}” begins."),
    Kind.ROUND_SKIPPED: QT_TRANSLATE_NOOP(
        "Preview", "“{text}” is skipped: it has nothing to play, or nobody can play it."
    ),
    Kind.WALKED_AWAY: QT_TRANSLATE_NOOP("Preview", "{player} walks away with {amount}."),
    Kind.OPTIONS_REMOVED: QT_TRANSLATE_NOOP("Preview", "Wrong options removed: {amount}."),
    Kind.OUT_OF_QUESTION: QT_TRANSLATE_NOOP("Preview", "{player} is out of this question."),
    Kind.OUT_OF_GAME: QT_TRANSLATE_NOOP("Preview", "{player} is out of the game."),
    Kind.LOOP_BROKEN: QT_TRANSLATE_NOOP(
        "Preview", "The scenario goes round without end, so the question is stopped."
    ),
}
_EVENTS_FOR_NOTHING = _EVENTS | {
    Kind.GAINED: QT_TRANSLATE_NOOP("Preview", "{player} is right."),
    Kind.LOST: QT_TRANSLATE_NOOP("Preview", "{player} is wrong."),
}


def player_name(player: int) -> str:
    return translate(Message(_PLAYER, number=player + 1))


def prompt(offers: Sequence[Offer], names: Names = player_name) -> str:
    if not offers:
        return translate(_OVER)
    text = _PROMPTS.get(offers[0].do)
    return translate(Message(text, player=names(offers[0].player or 0))) if text else ""


def verb(do: Do) -> str:
    return translate(_VERBS[do]) if do in _VERBS else do.value


def describe_decision(decision: Decision, package: Package) -> str:
    """Name a decision in a few words, for the tree of plays."""
    if decision.do in ON_THE_BOARD:
        what = _name_of_target(decision.target, package)
    elif decision.target is not None:
        what = f"→ {player_name(decision.target)}"
    else:
        parts = verb(decision.do), decision.amount, decision.text
        what = " ".join(str(part) for part in parts if part is not None)
    return what if decision.player is None else f"{player_name(decision.player)}: {what}"


def _name_of_target(uid: int | None, package: Package) -> str:
    address = None if uid is None else locate(package, uid)
    if address is None:
        return "?"
    theme = labels.title(node_at(package, address[:2]), address[:2])
    node = node_at(package, address)
    return f"{theme}, {node.price}" if isinstance(node, Question) else f"✗ {theme}"


def commentary(
    decision: Decision | None, events: Sequence[Event], names: Names = player_name
) -> str:
    """The last decision and what came of it."""
    told: list[tuple[Text | None, Decision | Event]] = [
        ((_EVENTS if event.amount else _EVENTS_FOR_NOTHING).get(event.kind), event)
        for event in events
    ]
    if decision is not None and all(event.kind is not Kind.REFUSED for event in events):
        told.insert(0, (_DECISIONS.get(decision.do), decision))
    return " ".join(
        translate(Message(text, player=names(of.player or 0), amount=of.amount, text=of.text))
        for text, of in told
        if text
    )


def paused_before(play: Play) -> str:
    return translate(Message(_PAUSED, number=(play.step or 0) + 1))


def halted() -> str:
    return translate(_HALTED)


def showman_notes(play: Play, *, is_shown_too: bool = False) -> str:
    """What the showman judges the current ask by or, once it `is_shown_too`, an appeal."""
    question = play.question
    # A second question with no right answer of its own is not answered by the first one's.
    is_stale = play.is_answer_shown and not play.own_answers
    right = () if is_stale and not (is_shown_too and play.is_finished) else play.right_answers
    lines = {
        _EXPECTED: " / ".join(filter(None, right)) or _answer_to_be_shown(play),
        _WRONG: "" if play.own_answers or not right else " / ".join(question.wrong),
        _FOR_THE_HOST: question.info.showman_comments,
    }
    return "\n".join(
        translate(Message(line, text=text[:_MOST_NOTE_LETTERS]))
        for line, text in lines.items()
        if text
    )


def _answer_to_be_shown(play: Play) -> str:
    action = next((planned.action for planned in play.plan[play.begun :]), None)
    shown = action.run(play).batch if action and action.takes_screen else ()
    return " ".join(item.value for item in shown if item.type == "text")
