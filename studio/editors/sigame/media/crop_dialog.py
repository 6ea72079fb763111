"""Asks how to crop and shrink an image."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QDialogButtonBox, QSpinBox, QWidget

from studio.editors.sigame.common.units import size_text
from studio.editors.sigame.dialogs.size import resize_within_screen
from studio.editors.sigame.media.crop_view import CropView
from studio.engines.sigame import MediaFile
from studio.engines.sigame.limits import QUALITY_RULES
from studio.engines.sigame.media import WHOLE, Mask, Masking, Recipe, fitted
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label

_USUAL_SIDE = 1280


class CropDialog(QDialog):
    """Tells the size in pixels that will come of it."""

    def __init__(self, file: MediaFile, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Crop and shrink “{name}”").format(name=file.name))
        self._max_bytes = QUALITY_RULES[file.folder].max_bytes
        self.view = CropView()
        self.effect = QComboBox()
        self.effect.setAccessibleName(self.tr("What to do with the framed part"))
        self.effect.addItem(self.tr("Keep only the framed part"))
        self.effect.addItem(self.tr("Blur the framed part"), Masking.BLUR.name)
        self.effect.addItem(self.tr("Pixelate the framed part"), Masking.PIXELATE.name)
        self.effect.addItem(self.tr("Cover the framed part"), Masking.COVER.name)
        self.effect.currentIndexChanged.connect(self._show_outcome)
        self.shrink = QCheckBox(self.tr("&Shrink the longer side to"))
        self.side = QSpinBox(minimum=16, maximum=8192, singleStep=80, value=_USUAL_SIDE)
        self.side.setSuffix(self.tr(" px"))
        self.side.setAccessibleName(self.tr("Longer side"))
        limit = self.tr("&Keep within {size}, as quality control asks")
        self.limit = QCheckBox(limit.format(size=size_text(self._max_bytes)))
        self.limit.setChecked(True)
        self.outcome = plain_label()
        hint = self.tr("Drag to frame a part. Arrows move the frame; Shift resizes it.")
        sizing = QWidget()
        row(sizing, self.shrink, self.side, self.outcome, spacing=8).insertStretch(2)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel | standard.Reset)
        self._ok = buttons.button(standard.Ok)
        widgets = (
            self.view,
            plain_label(hint, wrap=True, muted=True),
            self.effect,
            sizing,
            self.limit,
            buttons,
        )
        column(self, *widgets, margin=12, spacing=8)
        for signal in (self.view.loaded, self.view.box_changed):
            signal.connect(self._show_outcome)
        self.shrink.toggled.connect(self._show_outcome)
        self.side.valueChanged.connect(self._show_outcome)
        buttons.button(standard.Reset).clicked.connect(self._reset)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.view.set_blob(file.blob)
        self._show_outcome()
        resize_within_screen(self, 720, 580)

    def recipe(self) -> Recipe:
        masking = self.effect.currentData()
        return Recipe(
            crop=WHOLE if masking else self.view.box,
            mask=Mask(self.view.box, Masking[masking]) if masking else None,
            max_side=self.side.value() if self.shrink.isChecked() else None,
            max_bytes=self._max_bytes if self.limit.isChecked() else None,
        )

    def _reset(self) -> None:
        self.view.set_box(WHOLE)
        self.shrink.setChecked(False)

    def _show_outcome(self) -> None:
        size, mask = self.view.full_size, self.recipe().mask
        self.view.set_masking(mask.masking if mask else None)
        self.side.setEnabled(self.shrink.isChecked())
        self._ok.setEnabled(not size.isEmpty())
        if not size.isEmpty():
            left, top, right, bottom = self.recipe().crop.in_pixels(size.width(), size.height())
            width, height = fitted(right - left, bottom - top, self.recipe().max_side)
            self.outcome.setText(f"{size.width()} × {size.height()}  →  {width} × {height}")
