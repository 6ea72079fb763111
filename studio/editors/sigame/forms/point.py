"""An answer that is a point on the question's image."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from studio.editors.sigame.forms.fields import DecimalField
from studio.editors.sigame.media import ImageView
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Blob, Question
from studio.engines.sigame.editing import answers
from studio.engines.sigame.play import SMALLEST_POINT_DEVIATION, Point
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label

_IMAGE_HEIGHT = 220


class PointEditor(QWidget):
    """Its value is the whole question: the image, the point and the radius."""

    edited = Signal(object)
    rearranged = Signal(object)
    entered = Signal()

    def __init__(self, session: PackageSession) -> None:
        super().__init__()
        self._session, self._question = session, Question()
        self._blob: Blob | None = None
        self.image = ImageView(self)
        self.image.set_pickable(True)
        self.image.setFixedHeight(_IMAGE_HEIGHT)
        self.image.setToolTip(self.tr("Click the right place"))
        self.image.picked.connect(self._pick)
        self._hint = plain_label(
            self.tr("Add an image to the question, then click the right place on it."),
            wrap=True,
            muted=True,
        )
        self.across, self.down, self.radius = (
            DecimalField(1, decimals=3, step=0.01) for _ in range(3)
        )
        numbers = QWidget()
        layout = row(numbers, spacing=6)
        for title, field in (
            (self.tr("Across"), self.across),
            (self.tr("Down"), self.down),
            (self.tr("Radius"), self.radius),
        ):
            field.setAccessibleName(title)
            layout.addWidget(QLabel(title))
            layout.addWidget(field)
            field.returnPressed.connect(self.entered)
        layout.addStretch()
        self.across.edited.connect(self._type_point)
        self.down.edited.connect(self._type_point)
        self.radius.edited.connect(self._type_radius)
        column(self, numbers, self.image, self._hint, spacing=4)
        self.setFocusProxy(self.across)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_value(self, question: Question) -> None:
        self._question = question
        images = (
            self._session.package.blob_of(item) for item in question.items() if item.type == "image"
        )
        blob = next(filter(None, images), None)
        if blob is not self._blob:
            self._blob = blob
            self.image.set_blob(blob)
        self.image.setVisible(blob is not None)
        self._hint.setVisible(blob is None)
        point, radius = (
            Point.parse(question.answer),
            answers.number_param(question, answers.DEVIATION),
        )
        self.image.set_marker(point[:2] if point else None, max(radius, SMALLEST_POINT_DEVIATION))
        self.across.show_value(point.x if point else 0)
        self.down.show_value(point.y if point else 0)
        self.radius.show_value(radius)

    def _with_point(self, x: float, y: float) -> Question:
        known = Point.parse(self._question.answer)
        aspect = self.image.aspect() if self._blob else known.aspect if known else 1
        return answers.with_point(self._question, Point(x, y, aspect))

    def _pick(self, x: float, y: float) -> None:
        self.rearranged.emit(self._with_point(x, y))

    def _type_point(self) -> None:
        self.edited.emit(self._with_point(self.across.value(), self.down.value()))

    def _type_radius(self, radius: float) -> None:
        self.edited.emit(answers.with_number_param(self._question, answers.DEVIATION, radius))
