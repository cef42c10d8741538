"""Chooses the language, and translates messages that come from outside the widgets."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from maskscope.documents.locations import bundled
from maskscope.documents.preferences import Language
from maskscope.domain.messages import translated

MESSAGES = "Messages"  # the Qt translation context of `msg` templates
CATALOGUE = "maskscope_zh_CN"


def tr(text: str) -> str:
    """Translates text outside a QObject. Qt's tools give a bare `tr("…")` an empty context."""
    return QCoreApplication.translate("", text)


def localised(message: str) -> str:
    """A `Message` in the window's language. Any other text is returned unchanged."""
    return translated(message, catalogue_entry)


def catalogue_entry(template: str) -> str | None:
    """The translation of a message template or of a bundled preset's title, if there is one."""
    translation = QCoreApplication.translate(MESSAGES, template)
    return None if translation == template else translation


def preset_title(title: str) -> str:
    """A bundled preset's title in the window's language. Never pass it the user's text."""
    return catalogue_entry(title) or title


def is_chinese() -> bool:
    app = QCoreApplication.instance()
    return bool(app and app.findChild(ChineseTranslator))


def selects_chinese(choice: Language) -> bool:
    if choice == "system":
        return prefers_chinese(QLocale.system().uiLanguages())
    return choice == "zh_CN"


def prefers_chinese(languages: Iterable[str]) -> bool:
    """Whether Simplified Chinese comes before English in a user's list of languages.

    Readers of Traditional Chinese get Simplified Chinese only if they list it too.
    """
    traditional = False
    for name in languages:
        locale = QLocale(name)
        if locale.language() == QLocale.Language.English:
            return False
        if locale.script() == QLocale.Script.TraditionalHanScript:
            traditional = True
        # Qt also lists each language's shorter forms, and a bare `zh` means Simplified.
        elif locale.language() == QLocale.Language.Chinese and not (traditional and name == "zh"):
            return True
    return False


class ChineseTranslator(QObject):
    """Translates new widgets and messages into Chinese for as long as it exists."""

    def __init__(self, app: QCoreApplication) -> None:
        super().__init__(app)
        qt_folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        for path in (qt_folder / "qtbase_zh_CN.qm", bundled("assets") / f"{CATALOGUE}.qm"):
            translator = QTranslator(self)
            if translator.load(str(path)):
                app.installTranslator(translator)
