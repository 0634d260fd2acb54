"""A message that opens over any screen."""

from seqboard_fw.common.language import say
from seqboard_fw.ui import keys
from seqboard_fw.ui.screen import Screen
from seqboard_fw.ui.text import LAST_ROW, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.ui.screen import Host


class Notice(Screen):
    """Says something until it is touched away."""

    def __init__(self, app: "Host", title: str, message: str) -> None:
        super().__init__(app)
        self._title = title
        self._message = message

    def tap(self, key: int) -> None:
        if key == keys.HINT:
            self.app.open_help()
        else:
            self.app.close()

    def write(self, text: Text) -> None:
        text.title(say(self._title))
        text.paragraph(1, LAST_ROW - 1, say(self._message))
        text.write(LAST_ROW, say("keys.ok_goes_on"))
