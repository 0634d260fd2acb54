"""The request for all that answers on the I2C buses."""

from seqboard_fw.common.words import expect_nothing
from seqboard_fw.hardware.bus_survey import survey
from seqboard_fw.screens.app import App

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.protocol.json_parts import Reply


def buses(app: App, rest: str) -> "Reply":
    expect_nothing(rest)
    return survey(app.hardware)
