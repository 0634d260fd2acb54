"""Small screens that open over another."""

from seqboard_fw.common.language import say
from seqboard_fw.ui import keys
from seqboard_fw.ui.notice import Notice
from seqboard_fw.ui.screen import Screen
from seqboard_fw.ui.text import LAST_ROW, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from seqboard_fw.ui.screen import Host


class Question(Notice):
    """OK does it; BACK does not."""

    asks = True

    def __init__(self, app: "Host", title: str, message: str, act: "Callable[[], None]") -> None:
        super().__init__(app, title, "\n" + say(message))
        self._act = act
        self._is_reminding = False  # after a pad that was neither a yes nor a no

    def tap(self, key: int) -> None:
        if key == keys.OK:
            self.app.close()
            self._act()
        elif key == keys.BACK or key == keys.MENU:
            self.app.close()
        elif key == keys.HINT:
            self.app.open_help()
        else:
            self._remind()

    def hold_hand(self, is_held: bool) -> None:
        if is_held:
            self._remind()

    def _remind(self) -> None:
        self._is_reminding = True
        self.app.refuse()

    def write(self, text: Text) -> None:
        super().write(text)
        if self._is_reminding:
            text.write(LAST_ROW - 1, say("keys.ok_or_back"), True)
        text.write(LAST_ROW, say("keys.yes_or_no"))


class Interlude(Screen):
    """Shows for a while, and any touch ends it sooner."""

    def __init__(self, app: "Host", milliseconds: int) -> None:
        super().__init__(app)
        self._left_ms = milliseconds

    def tap(self, key: int) -> None:
        self.app.sound(())
        self.app.close()

    def tick(self, elapsed: int) -> None:
        self._left_ms -= elapsed
        if self._left_ms <= 0:
            self.app.close()
