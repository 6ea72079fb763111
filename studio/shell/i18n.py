"""The window's language, and the translation of texts made without Qt."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from studio.core.data import data_path
from studio.core.languages import LANGUAGES
from studio.core.messages import Message, Text, TranslatedText
from studio.core.problems import Problem


def translate(text: Text | Message) -> str:
    """An engine's text in the window's language."""
    if isinstance(text, Message):
        return text.render(translate)
    if isinstance(text, TranslatedText):
        return text.in_language(current_language())
    return QCoreApplication.translate(text.context, text.source)


def describe(problem: Problem) -> str:
    """A problem with its file and place, for a banner or a dialog."""
    where = [problem.path.name] if problem.path else []
    where += [translate(problem.place.describe())] if problem.place else []
    message = translate(problem.message)
    if not where:
        return message
    template = QCoreApplication.translate("Problem", "{where}: {message}")
    return template.format(where=", ".join(where), message=message)


def current_language() -> str:
    return QLocale().name().partition("_")[0]


def system_language() -> str:
    spoken = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((language for language in spoken if language in LANGUAGES), "en")


def install_language(application: QCoreApplication, language: str) -> None:
    """Load our catalogue and Qt's own. Widgets made afterwards speak that language."""
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.setParent(None)
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(language) else QLocale(language))
    catalogues = {
        f"qtbase_{language}": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        f"triptych_{language}": str(data_path("translations")),
    }
    for name, folder in catalogues.items():
        translator = QTranslator(application)
        if translator.load(name, folder):
            application.installTranslator(translator)
