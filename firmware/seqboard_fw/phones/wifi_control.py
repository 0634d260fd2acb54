"""Starts and stops a Pico W's Wi-Fi: from the menu, over USB, and again after a power cut."""

import os
from binascii import hexlify, unhexlify

from micropython import const

from seqboard_fw.common.errors import Illegal, Malformed, Refusal
from seqboard_fw.common.words import pairs
from seqboard_fw.hardware import pins
from seqboard_fw.storage import wifi_files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.protocol.requests import Reply
    from seqboard_fw.screens.app import App

_LETTERS = b"abcdefghijkmnpqrstuvwxyz23456789"  # 32, and none that passes for another
_PASSWORD_LETTERS = const(12)
_CRASHES_TO_SUSPECT = const(2)  # before the saved game is


def open_phones(app: "App") -> None:
    if not (pins.HAS_RADIO or app.phones):
        raise Illegal("no_radio")
    from seqboard_fw.screens.phones.menu import PhonesMenu

    app.open(PhonesMenu(app, switch))


def switch(app: "App", network: str) -> None:
    """To `home`, `own` or `off`. Phones keep their seats only while the network is the same."""
    if network == "off":
        _stop(app)
        if app.phones:
            app.phones.end()
        wifi_files.write("on", [])  # last, so that a failing flash cannot keep it on
        return
    if not pins.HAS_RADIO:
        raise Illegal("no_radio")
    known = wifi_files.read(network)
    if len(known) != 2:
        if network == "home":
            raise Illegal("no_home_wifi")
        password = bytes([_LETTERS[byte % 32] for byte in os.urandom(_PASSWORD_LETTERS)])
        known = [b"seqboard-" + hexlify(os.urandom(2)), password]
        wifi_files.write(network, known)
    if wifi_files.read("on") != [network.encode()]:
        wifi_files.write("on", [network.encode()])
        if app.wifi and app.phones:
            app.phones.end()
    _stop(app)
    app.router.make_room()
    from seqboard_fw.phones.handler import Phones
    from seqboard_fw.phones.wifi import Wifi

    app.phones = app.phones or Phones(app)
    app.wifi = Wifi(app, network == "own", known[0], known[1])
    app.hardware.set_radio(True)


def _stop(app: "App") -> None:
    if app.wifi:
        app.wifi.close()
        app.wifi = None
        app.hardware.set_radio(False)
    app.redraw()


def resume(app: "App", crashes: int) -> None:
    """At power-on, if it was on before."""
    try:
        saved = wifi_files.read("on")
        if crashes >= _CRASHES_TO_SUSPECT or saved not in ([b"home"], [b"own"]):
            raise Illegal("wifi_not_resumed")
        switch(app, saved[0].decode())
    except Refusal as refusal:
        app.notify("wifi.phones", refusal.in_words())


def answer(app: "App", text: str) -> "Reply":
    """The `wifi` request. Neither its reply nor its refusals repeat anything that was sent."""
    if text in ("home", "own", "off"):
        switch(app, text)
    elif text == "forget":
        if app.wifi or wifi_files.read("on"):
            switch(app, "off")
        wifi_files.write("home", [])
        wifi_files.write("own", [])
    elif text:
        _save(app, text)
    home, wifi = wifi_files.read("home"), app.wifi
    return {
        "radio": pins.HAS_RADIO,
        "name_hex": hexlify(home[0]).decode() if home else None,
        "network": ("own" if wifi.is_own else "home") if wifi else "off",
        "state": wifi and (wifi.state[len("wifi.") :] or "up"),
        "link": app.phones.link if app.phones and wifi and not wifi.state else None,
        "own": [wifi.name.decode(), wifi.password.decode()] if wifi and wifi.is_own else None,
    }


def _save(app: "App", text: str) -> None:
    """In hex, since the protocol would lose capitals, spaces, # and all but ASCII."""
    try:
        given = pairs(text, ("name_hex", "password_hex"))
        name, password = unhexlify(given["name_hex"]), unhexlify(given["password_hex"])
    except (Refusal, KeyError, ValueError):  # theirs would quote the text
        raise Malformed("wifi_usage")
    if not 0 < len(name) <= 32:
        raise Malformed("wifi_name")
    if password and not 8 <= len(password) <= 64:
        raise Malformed("wifi_password")
    if not pins.HAS_RADIO:
        raise Illegal("no_radio")
    wifi_files.write("home", [name, password])
    if app.wifi and not app.wifi.is_own:
        switch(app, "home")
