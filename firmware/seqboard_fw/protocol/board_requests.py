"""The requests that only a board can answer: about its parts, and the games it has kept.

Each imports the code that it needs, to leave the others more heap.
"""

from seqboard_fw.common.words import expect_nothing
from seqboard_fw.hardware.devices import Devices
from seqboard_fw.protocol.requests import Protocol
from seqboard_fw.runtime.on_demand import OnDemand
from seqboard_fw.screens.app import App
from seqboard_fw.storage.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from seqboard_fw.protocol.requests import Reply


class BoardProtocol(Protocol):
    def __init__(self, board: Devices, app: App, saves: Saves, crashes: int) -> None:
        super().__init__(app.session)
        self._board = board
        self._app = app
        self._saves = saves
        self._crashes = crashes
        self._requests.update(
            info=self._info,
            pads=self._pads,
            light=self._light,
            games=self._games,
            record=self._record,
            coupon=self._coupon,
            buses=self._buses,
            phones=self._phones,
            phone=self._phone,
            wifi=self._wifi,
        )

    def _config(self, rest: str) -> "Reply":
        """Its checks are dropped at once, as is the survey: a menu may keep other code for long."""
        on_demand = OnDemand()
        try:
            self._session.settings.change(rest, self._board.is_strapped)
        finally:
            on_demand.release()
        return super()._config("")

    def _buses(self, rest: str) -> "Reply":
        expect_nothing(rest)
        on_demand = OnDemand()
        try:
            from seqboard_fw.hardware.bus_survey import survey

            return survey(self._board)
        finally:
            on_demand.release()

    def _info(self, rest: str) -> "Reply":
        from seqboard_fw.protocol.service_requests import info

        expect_nothing(rest)
        reply = info(self._board)
        return dict(reply, saving=not self._saves.is_failing, restarts=self._crashes)

    def _pads(self, rest: str) -> "Reply":
        from seqboard_fw.protocol.service_requests import pads

        expect_nothing(rest)
        return pads(self._board)

    def _light(self, rest: str) -> None:
        from seqboard_fw.protocol.service_requests import light

        light(self._app, rest)

    def _coupon(self, rest: str) -> None:
        from seqboard_fw.screens.service import coupon_test

        coupon_test.show(self._app, rest)

    def _games(self, rest: str) -> "Reply":
        from seqboard_fw.storage.earlier_games import EarlierGames

        expect_nothing(rest)
        kept = EarlierGames(self._session, self._saves.games)
        return {
            "games": kept.finished,
            "unfinished": kept.unfinished,
            "current": self._session.game is not None,
        }

    def _record(self, rest: str) -> "Reply":
        from seqboard_fw.protocol.record_requests import record

        return record(self._session, self._saves.games, rest)

    def _phones(self, rest: str) -> "Reply":
        from seqboard_fw.protocol.phone_requests import phones

        return phones(self._app, rest)

    def _phone(self, rest: str) -> "Reply":
        from seqboard_fw.protocol.phone_requests import phone

        return phone(self._app, rest)

    def _wifi(self, rest: str) -> "Reply":
        from seqboard_fw.phones.wifi_control import answer

        return answer(self._app, rest)
