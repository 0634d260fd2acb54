"""The request that plays Last Will."""

from seqboard_fw.common.errors import Illegal
from seqboard_fw.common.words import expect_nothing, first_word
from seqboard_fw.last_will.order import PlayerOrder, from_record
from seqboard_fw.session.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.protocol.json_parts import Reply


def last_will(session: Session, text: str) -> "Reply | None":
    verb, rest = first_word(text)
    if verb == "new":
        session.show_last_will(PlayerOrder(rest, session.new_seed()).record())
        return None
    if not session.last_will:
        raise Illegal("no_last_will")
    order = from_record(session.last_will)
    if verb == "state":
        expect_nothing(rest)
        return order.state()
    if verb == "end":
        expect_nothing(rest)
        session.show_last_will([])
    else:
        order.play(text)
        session.show_last_will(order.record())
    return None
