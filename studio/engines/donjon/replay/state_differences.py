"""Names what a step does to the world that its recording does not say, or the other way round."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.runtime.views import entry_name, snapshot

_DIFFERS = QT_TRANSLATE_NOOP("donjon.replay", "{name}: {now}, where {recorded} was recorded.")
_UNRECORDED = QT_TRANSLATE_NOOP("donjon.replay", "{name}: {now}, where no change was recorded.")
_SUMMARY_NAMES = {
    "location": QT_TRANSLATE_NOOP("donjon.replay", "The player's place"),
    "finished": QT_TRANSLATE_NOOP("donjon.replay", "The end of the game"),
    "pending": QT_TRANSLATE_NOOP("donjon.replay", "The question asked"),
    "options": QT_TRANSLATE_NOOP("donjon.replay", "The number of choices"),
}


class StateDifference(NamedTuple):
    """`name` is that of a part of the snapshot, as `SnapshotTracker.changes` gives it."""

    name: str
    message: Message


def with_every_name(opening: Mapping[str, object], state: State) -> dict[str, object]:
    """Add the things that a snapshot leaves out, so that a recording knows all that existed."""
    names = ("/".join(entry_name(thing)) for thing in state.things.values())
    return dict.fromkeys(sorted(names)) | dict(opening)


def state_differences(
    recorded: Mapping[str, object],
    changes: Mapping[str, object],
    state: State,
    known: Container[str] | None,
) -> tuple[StateDifference, ...]:
    """Whatever is not `known` to have existed when the recording was made is ignored."""
    names = sorted(name for name in {*recorded, *changes} if known is None or name in known)
    suspects = [name for name in names if recorded.get(name, ...) != changes.get(name, ...)]
    return tuple(_differences(suspects, recorded, snapshot(state))) if suspects else ()


def _differences(
    names: list[str], recorded: Mapping[str, object], whole: Mapping[str, object]
) -> Iterator[StateDifference]:
    for name in names:
        section, _, key = name.partition("/")
        now = whole.get(section)
        now = now.get(key) if key and isinstance(now, dict) else now
        shown = Message(_SUMMARY_NAMES[name]) if name in _SUMMARY_NAMES else key
        if name not in recorded:
            yield StateDifference(name, Message(_UNRECORDED, name=shown, now=_words(now)))
        elif recorded[name] != now:
            values = {"now": _words(now), "recorded": _words(recorded[name])}
            yield StateDifference(name, Message(_DIFFERS, name=shown, **values))


def _words(value: object) -> str:
    """A part of a snapshot in the story's own words."""
    match value:
        case bool():
            return "✓" if value else "—"
        case list():
            return ", ".join(map(_words, value)) or "—"
        case dict():
            at, properties = value.get("at"), value.get("properties")
            places = at.items() if isinstance(at, dict) else ()
            parts = [where if count == 1 else f"{count} {where}" for where, count in places]
            parts += [_words(value["states"])] if "states" in value else []
            changed = properties.items() if isinstance(properties, dict) else ()
            return " · ".join([*parts, *(f"{name} = {each}" for name, each in changed)])
    return "—" if value in (None, "") else str(value)
