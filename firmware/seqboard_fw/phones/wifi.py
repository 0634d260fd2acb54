"""Keeps a Pico W on its network and serves the phones there. `wifi_control` makes one."""

import time

from micropython import const

from seqboard_fw.phones.server import PhoneServer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.screens.app import App
    from seqboard_fw.ui.screen import Screen

_CHECK_MS = const(250)
_JOIN_MS = const(20_000)  # before a join that is still under way is given up
_RETRY_MS = const(5000)  # after one that has failed
_UP = const(3)  # of `WLAN.status()`
_NO_NETWORK = const(-2)
_WRONG_PASSWORD = const(-3)
_STARTING = "wifi.starting"


class Wifi:
    def __init__(self, app: "App", is_own: bool, name: bytes, password: bytes) -> None:
        """The radio starts a moment later, once the display has said so and the LEDs draw less."""
        import network  # type: ignore[import-not-found]  # which only a Pico W has

        self.is_own = is_own  # its own access point, rather than the home network
        self.name = name
        self.password = password
        self.state = _STARTING  # the key of a sentence. Empty while phones can reach it
        self._app = app
        self._link = ""  # the latest that worked
        self._notice: Screen | None = None  # of the present trouble
        self._radio = network.WLAN(network.AP_IF if is_own else network.STA_IF)
        self._server: PhoneServer | None = None
        self._is_resting = False
        self._left_ms = -1  # until the next try. Below zero before the first
        self._now = time.ticks_ms()

    def serve(self) -> bool:
        """Says whether it has used up this step. Never two in a row: a flood must stop no game."""
        if self._is_resting:
            self._is_resting = False
        elif self._server:
            self._is_resting = self._server.serve()
        if not self._is_resting and time.ticks_diff(time.ticks_ms(), self._now) >= _CHECK_MS:
            self._now = time.ticks_ms()
            if self.state or self._radio.status() != _UP:
                self._recover()
        return self._is_resting

    def _recover(self) -> None:
        before = self.state
        try:
            status = self._radio.status()
            if self._left_ms < 0:
                self._start()
            elif status == _UP:
                self._come_up()
            elif not self.state:
                self.state, self._left_ms = "wifi.network_lost", _RETRY_MS
            else:
                self._wait(status)
        except OSError:
            self.state = "wifi.radio_dead"
        if self.state != before:
            self._app.redraw()
            if self.state and before in ("", _STARTING):
                self._announce(self.state)

    def _come_up(self) -> None:
        app, phones = self._app, self._app.phones
        if phones:
            self._server = self._server or PhoneServer(phones.answer)
            before, self.state = self._link, ""
            self._link = phones.link = f"http://{self._radio.ifconfig()[0]}/{phones.code}"
            if app.top() is self._notice:
                app.close()
            self._notice = None
            if before and before != self._link:
                self._announce("wifi.new_address")

    def _announce(self, key: str) -> None:
        app = self._app
        if app.session.settings["display"] != "none" and not app.top().shows_wifi:
            app.wake()
            app.notify("wifi.phones", key)
            self._notice = app.top()

    def _start(self) -> None:
        """Blocks for 0.74 s, while the radio is sent its own firmware."""
        self._left_ms = _JOIN_MS
        if self.is_own:
            self._radio.config(ssid=self.name, key=self.password)  # first: the default is public
        self._radio.active(True)
        if not self.is_own:
            self._radio.connect(self.name, self.password)

    def _wait(self, status: int) -> None:
        if status < 0:
            self._left_ms = min(self._left_ms, _RETRY_MS)
        self._left_ms = max(0, self._left_ms - _CHECK_MS)
        if status == _WRONG_PASSWORD:
            self.state = "wifi.wrong_password"
        elif status == _NO_NETWORK:
            self.state = "wifi.no_network"
        elif status < 0 or not self._left_ms:
            self.state = "wifi.radio_dead" if self.is_own else "wifi.cannot_join"
        if not (self._left_ms or self.is_own):
            self._left_ms = _JOIN_MS
            self._radio.connect(self.name, self.password)

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._radio.active(False)
        self._radio.deinit()
