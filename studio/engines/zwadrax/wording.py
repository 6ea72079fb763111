"""Events in words, for the window and the command line alike."""

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.engines.zwadrax.events import Cause, Died
from studio.engines.zwadrax.tiles import HERO_NAMES

_DEATHS = {
    Cause.FALL: QT_TRANSLATE_NOOP(
        "zwadrax", "{hero} fell from a height of {rows}; the most that is safe is 2."
    ),
    Cause.STONE: QT_TRANSLATE_NOOP("zwadrax", "A stone crushed {hero}."),
    Cause.LIFT: QT_TRANSLATE_NOOP("zwadrax", "A lift crushed {hero}."),
    Cause.BRIDGE: QT_TRANSLATE_NOOP("zwadrax", "A bridge closed on {hero}."),
    Cause.CEILING: QT_TRANSLATE_NOOP("zwadrax", "A lift pressed {hero} into the ceiling."),
}


def describe_death(death: Died) -> Message:
    return Message(_DEATHS[death.cause], hero=HERO_NAMES[death.hero], rows=death.rows_fallen)
