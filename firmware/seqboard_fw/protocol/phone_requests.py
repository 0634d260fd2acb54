"""The requests with which a PC serves the phones for a board."""

from binascii import b2a_base64, crc32

from seqboard_fw.common.assets import assets_in, open_asset
from seqboard_fw.common.errors import Illegal, Malformed
from seqboard_fw.common.long_work import between_slices
from seqboard_fw.common.words import choice, expect_nothing, first_word, number
from seqboard_fw.runtime.code_parts import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.phones.handler import Phones
    from seqboard_fw.protocol.json_parts import Reply
    from seqboard_fw.screens.app import App

_ADDRESS_LIMIT = 37  # the link must fit the 53 bytes of a version 3 QR code


def phones(app: "App", text: str) -> "Reply":
    """Never gives a token."""
    verb, rest = first_word(text)
    if verb:
        choice("phones", verb, ("on", "off", "end", "free", "sum"))
    if app.wifi and verb in ("on", "off", "end"):
        raise Illegal("wifi_is_serving")
    if verb == "on":
        if not 0 < len(rest) <= _ADDRESS_LIMIT or " " in rest:
            raise Malformed("bad_address", most=_ADDRESS_LIMIT)
        app.phones = _handler(app)
        app.phones.link = "http://" + rest + "/" + app.phones.code
    elif verb == "free":
        seat = number("the seat", rest, 1, 12) - 1
        if app.phones:
            app.phones.free(seat)
    elif verb == "sum":
        expect_nothing(rest)
        return dict(phones(app, ""), sum=checksum_of_assets())
    elif verb:
        expect_nothing(rest)
        if verb == "end":
            _handler(app).end()
        app.phones = None
    if verb:
        app.redraw()
    seats = app.phones.seats() if app.phones else []
    return {"link": app.phones and app.phones.link, "seats": [seat + 1 for seat in seats]}


def checksum_of_assets() -> int:
    """A PC that has the same page need not fetch it over USB."""
    checksum = 0
    for name in assets_in("phones/page"):
        with open_asset("phones/page/" + name) as file:
            while piece := file.read(1024):
                between_slices()
                checksum = crc32(piece, checksum)
    return checksum


def _handler(app: "App") -> "Phones":
    handler: Phones = app.phones or load("phones.handler:Phones")(app)
    return handler


def phone(app: "App", path: str) -> "Reply":
    """The whole HTTP reply in base64, or None while phones are off."""
    return {"http": app.phones and b2a_base64(app.phones.answer(path.encode()))[:-1].decode()}
