"""Chooses the language, and translates the text that no widget's own `tr` reaches."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, Qt, QTranslator

from maskscope.documents.locations import bundled
from maskscope.documents.preferences import Language

if TYPE_CHECKING:
    from maskscope_ui.language.phrasebook import Phrasebook

MESSAGES = "Messages"  # the context of the core's templates
CATALOGUE = "maskscope_zh_CN"


def tr(text: str) -> str:
    """For code outside a QObject. Qt's tools file a bare `tr("…")` under no context."""
    return QCoreApplication.translate("", text)


def localised(message: str) -> str:
    """A message that was made in English below the window, in the window's language."""
    chinese = installed_chinese()
    return chinese.phrasebook.translate(message) if chinese else message


def installed_chinese() -> "ChineseTranslator | None":
    app = QCoreApplication.instance()
    return (
        app.findChild(ChineseTranslator, options=Qt.FindChildOption.FindDirectChildrenOnly)
        if app
        else None
    )


def speaks_chinese(choice: Language) -> bool:
    if choice == "system":
        return prefers_chinese(QLocale.system().uiLanguages())
    return choice == "zh_CN"


def prefers_chinese(languages: Iterable[str]) -> bool:
    """Whether Simplified Chinese comes before English among a user's languages.

    Traditional Chinese is another script, and its readers get Simplified only if they list it.
    """
    traditional = False
    for name in languages:
        locale = QLocale(name)
        if locale.language() == QLocale.Language.English:
            return False
        if locale.script() == QLocale.Script.TraditionalHanScript:
            traditional = True
        # Qt follows each language with its shortenings, and a bare `zh` counts as Simplified.
        elif locale.language() == QLocale.Language.Chinese and not (traditional and name == "zh"):
            return True
    return False


class ChineseTranslator(QObject):
    """While it is the application's child, new widgets and messages are in Chinese."""

    def __init__(self, app: QCoreApplication) -> None:
        super().__init__(app)
        qt_folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        for path in (qt_folder / "qtbase_zh_CN.qm", bundled("assets") / f"{CATALOGUE}.qm"):
            translator = QTranslator(self)
            if translator.load(str(path)):
                app.installTranslator(translator)

    @cached_property
    def phrasebook(self) -> "Phrasebook":
        """It is read from the `.ts` file, since a compiled one cannot list what it holds."""
        from xml.etree import ElementTree

        from maskscope_ui.language.phrasebook import Phrasebook

        catalogue = ElementTree.parse(bundled("assets") / f"{CATALOGUE}.ts")
        pairs = (
            (entry.findtext("source", ""), entry.findtext("translation", ""))
            for entry in catalogue.iterfind(f"context[name='{MESSAGES}']/message")
            if entry.find("translation[@type]") is None
        )
        return Phrasebook({source: text for source, text in pairs if text})
