"""The light and dark themes. A widget that paints itself repaints on `PaletteChange`."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from studio.core.data import data_path


@dataclass(frozen=True, slots=True)
class Colours:
    """A theme's colours by meaning, as `#rrggbb`."""

    window: str
    base: str
    alternate: str
    button: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    error: str
    warning: str
    success: str


LIGHT = Colours(
    window="#f2f3f6",
    base="#ffffff",
    alternate="#f7f8fa",
    button="#fafbfc",
    border="#d0d4dc",
    text="#1e222a",
    muted="#636b7a",
    accent="#2f62d4",
    on_accent="#ffffff",
    error="#c62f36",
    warning="#9a6200",
    success="#1d7a44",
)
DARK = Colours(
    window="#292c33",
    base="#1e2026",
    alternate="#24272d",
    button="#383c46",
    border="#454a56",
    text="#e4e6eb",
    muted="#9ba3b2",
    accent="#79a6ff",
    on_accent="#101521",
    error="#ff8083",
    warning="#eab54e",
    success="#5fcb8b",
)


def is_dark() -> bool:
    return QGuiApplication.palette().window().color().lightness() < 128


def colours() -> Colours:
    return DARK if is_dark() else LIGHT


def blend(colour: QColor | str, ground: QColor | str, strength: float) -> QColor:
    """Mix `colour` into `ground`. The result is `colour` at strength 1, and `ground` at 0."""
    over, under = QColor(colour), QColor(ground)
    return QColor.fromRgbF(
        over.redF() * strength + under.redF() * (1 - strength),
        over.greenF() * strength + under.greenF() * (1 - strength),
        over.blueF() * strength + under.blueF() * (1 - strength),
    )


def fixed_font() -> QFont:
    """The system's fixed-width font, at the size chosen in the preferences."""
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPointSizeF(QApplication.font().pointSizeF())
    return font


def prepare_style(application: QApplication) -> None:
    """Choose the Fusion style. Call this before any widget is made."""
    application.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    if application.style().name() != "fusion":
        application.setStyle("Fusion")


def apply_theme(window: QWidget, name: str) -> None:
    """Apply `light`, `dark`, or for any other name the system's choice."""
    scheme = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}.get(name)
    hints = QGuiApplication.styleHints()
    hints.setColorScheme(scheme or Qt.ColorScheme.Unknown)  # for title bars; bare X11 ignores it
    theme = DARK if (scheme or hints.colorScheme()) == Qt.ColorScheme.Dark else LIGHT
    QApplication.setPalette(_palette(theme))
    # On the application, it would restyle a tab that is being built at each new parent.
    window.setStyleSheet(_style_sheet(theme))


def _disabled_text(theme: Colours) -> QColor:
    return blend(theme.text, theme.window, 0.42)


def _style_sheet(theme: Colours) -> str:
    template = Template(data_path("resources", "theme.qss").read_text("utf-8"))
    return template.substitute(
        asdict(theme),
        icons=data_path("resources", "icons").as_posix(),
        hover=blend(theme.text, theme.window, 0.08).name(),
        pressed=blend(theme.accent, theme.window, 0.2).name(),
        faint=_disabled_text(theme).name(),
        ticked=LIGHT.accent,  # the tick is white in both themes
        handle=blend(theme.text, theme.window, 0.25).name(),
    )


def _palette(theme: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.button), QColor(theme.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    shades = dict.fromkeys(texts, theme.text) | {
        role.Base: theme.base,
        role.AlternateBase: theme.alternate,
        role.ToolTipBase: theme.base,
        role.Mid: theme.border,
        role.PlaceholderText: theme.muted,
        role.Highlight: theme.accent,
        role.HighlightedText: theme.on_accent,
        role.Accent: theme.accent,
        role.Link: theme.accent,
        role.LinkVisited: theme.accent,
    }
    for shade_role, shade in shades.items():
        palette.setColor(shade_role, QColor(shade))
    for text in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, text, _disabled_text(theme))
    return palette
