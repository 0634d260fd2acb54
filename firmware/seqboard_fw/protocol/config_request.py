"""The request that reads and changes the settings."""

from seqboard_fw.session.session import Session
from seqboard_fw.session.setting_rules import change_settings
from seqboard_fw.session.settings import KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.protocol.json_parts import Reply


def config(session: Session, rest: str) -> "Reply":
    change_settings(session.settings, rest)
    return {"settings": {key: session.settings[key] for key in KEYS}}
