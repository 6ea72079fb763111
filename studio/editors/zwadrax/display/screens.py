"""The screen sizes of readers, in cells."""

from dataclasses import dataclass

from studio.core.messages import QT_TRANSLATE_NOOP, Message, Text
from studio.engines.zwadrax.editing import Area


@dataclass(frozen=True, slots=True)
class Screen:
    name: Text
    area: Area

    @property
    def title(self) -> Message:
        return Message(self.name, rows=self.area.height, columns=self.area.width)


SCREENS = (
    Screen(QT_TRANSLATE_NOOP("zwadrax", "Reader upright: {rows} × {columns}"), Area(0, 0, 14, 12)),
    Screen(
        QT_TRANSLATE_NOOP("zwadrax", "Reader on its side: {rows} × {columns}"), Area(0, 0, 10, 16)
    ),
    Screen(
        QT_TRANSLATE_NOOP("zwadrax", "Reader either way up: {rows} × {columns}"), Area(0, 0, 10, 12)
    ),
    Screen(
        QT_TRANSLATE_NOOP("zwadrax", "902 or 903 upright: {rows} × {columns}"), Area(0, 0, 22, 17)
    ),
    Screen(
        QT_TRANSLATE_NOOP("zwadrax", "902 or 903 on its side: {rows} × {columns}"),
        Area(0, 0, 14, 25),
    ),
)
"""The first three are for 600 × 800 pixels. The others are worked out from them for 825 × 1200."""
