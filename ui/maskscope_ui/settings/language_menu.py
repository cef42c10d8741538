"""The language menu. A change takes effect at the next launch."""

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from maskscope_ui.language.translation import is_chinese, selects_chinese
from maskscope_ui.state.user_settings import UserSettings
from maskscope_ui.widgets.banner import Banner

# Each language's name and confirmation are always shown in that language.
_NAMES = {"en": "&English", "zh_CN": "简体中文(&C)"}
_ENGLISH_NEXT_TIME = "Maskscope will be in English the next time you start it."
_CHINESE_NEXT_TIME = "下次启动 Maskscope 时将使用简体中文。"


class LanguageMenu(QMenu):
    def __init__(self, settings: UserSettings, banner: Banner, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self._banner = banner
        self.setTitle(self.tr("L&anguage"))
        group = QActionGroup(self)
        for choice, name in {"system": self.tr("&System language"), **_NAMES}.items():
            action = group.addAction(self.addAction(name))
            action.setData(choice)
            action.setCheckable(True)
            action.setChecked(choice == settings.values.language)
        group.triggered.connect(self._choose)

    def _choose(self, action: QAction) -> None:
        if self._banner.message in (_ENGLISH_NEXT_TIME, _CHINESE_NEXT_TIME):
            self._banner.hide()
        chinese = selects_chinese(action.data())
        if chinese != is_chinese():
            self._banner.show_message(_CHINESE_NEXT_TIME if chinese else _ENGLISH_NEXT_TIME)
        self._settings.update(language=action.data())
