"""The one loop: touch chips -> events -> screen -> rules -> LEDs, display and flash.

A step reads the touch chips and then does one chore of a few milliseconds, the most urgent.
So a touch never waits behind more than one.
"""

import gc
import os
import select
import sys
import time

from micropython import const

# Before the router, which would load the rules two imports deeper. The Pico's stack holds 12.
from seqboard_fw.screens.app import App

# isort: split
from seqboard_fw.common.words import LINE_LIMIT
from seqboard_fw.hardware.devices import Devices
from seqboard_fw.hardware.pins import HAS_RADIO
from seqboard_fw.runtime import CODE_FILES
from seqboard_fw.runtime.guard import Guard
from seqboard_fw.runtime.heap import Heap
from seqboard_fw.runtime.on_demand import OnDemand
from seqboard_fw.runtime.pad_reader import Lookout
from seqboard_fw.screens.navigator import Router
from seqboard_fw.session.session import Session
from seqboard_fw.storage.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from seqboard_fw.protocol.usb_port import UsbPort
    from seqboard_fw.runtime.touch_rescue import TouchRescue

    Result = TypeVar("Result")

_FRAME_MS = const(20)
_DIMMED_FRAME_MS = const(100)
_CHECK_MS = const(100)  # between one part's check and the next
_REST_MS = const(4)
_HOST_MS = const(3000)
_LONG_MS = const(4)  # for a step's work before its chore
_SHORT_LINE = const(1200)  # no request needs more, without its comment and extra spaces
_STEADY_MS = const(20_000)  # a run this long is not part of a boot loop; also the save retry
_SHORTAGE = (MemoryError, ImportError)  # `import` takes any error in its search for a missing file


class Loop:
    def __init__(self, board: Devices, guard: Guard) -> None:
        self._board = board
        self._guard = guard
        self._may_light = False  # the long work in hand leaves stack for that, and is no touch
        self._heap = heap = Heap(CODE_FILES is not None)
        self._line_room = _SHORT_LINE if heap.is_small else LINE_LIMIT
        # Frozen, the computer takes little heap. From source, it takes seconds to load.
        self._reloads_computer = heap.is_small or CODE_FILES is not None
        self._on_demand = OnDemand()
        self.session = session = Session(os.urandom)
        self._saves = Saves(session, self._keep_alive)
        guard.arm()
        from seqboard_fw.storage.restore import restore

        reports = restore(session, self._saves, guard.crashes, guard.feed)
        self._on_demand.release()
        self._revision_at_boot = session.revision
        make_room = self._make_room if self._heap.is_small else None
        self.app = app = App(session, board, lambda app: Router(app, self._saves.games, make_room))
        for report in reports:
            app.notify("dialog.sorry", report)
        self._pads = Lookout(board, app, heap)
        self._gestures = self._pads.gestures
        if CODE_FILES:
            CODE_FILES.between_slices = self._while_loading
        self._rescue: TouchRescue | None = None
        self._port: UsbPort | None = None  # until a host says something
        self._usb = select.poll()
        self._usb.register(sys.stdin, select.POLLIN)
        self._host_ms = 0  # how much longer a host is taken to be there
        self._applied_revision, self._applied_dimming = -1, False  # as the devices have them
        self._known_lost, self._known_failing = 0, False  # the faults that the app shows
        self._has_thought = False
        self._has_put_off = False  # a chore, in the last step
        self._frame_in = self._check_in = 0  # milliseconds
        self._steady_in = _STEADY_MS
        self._follow_settings()
        if HAS_RADIO:
            try:
                os.stat("/wifi/on.txt")
                from seqboard_fw.phones.wifi_control import resume

                resume(app, guard.crashes)
            except OSError:
                pass  # nobody has asked for phones
        self._now = time.ticks_ms()

    def step(self) -> None:
        elapsed = self._pass_time()
        self._guard.feed()
        is_awaited = self._pads.step()
        self.app.tick(elapsed)
        self._follow_settings()
        self._board.piezo.sound(self.app.tunes.hertz)
        # After a move, say, the pads are read once more before the frame.
        may_put_off = not (is_awaited or self._has_put_off)
        self._has_put_off = may_put_off and time.ticks_diff(time.ticks_ms(), self._now) > _LONG_MS
        if not (self._has_put_off or self._do_a_chore()):
            time.sleep_ms(min(_REST_MS, self._frame_in))

    def _pass_time(self) -> int:
        now = time.ticks_ms()
        elapsed, self._now = time.ticks_diff(now, self._now), now
        self._frame_in -= elapsed
        self._check_in -= elapsed
        self._steady_in -= elapsed
        return elapsed

    def _keep_alive(self, may_light: bool = False) -> None:
        """Between the slices of long work: the pads, and if it is safe the lights as well."""
        may_light |= self._may_light
        self._guard.feed()
        self._pads.watch(may_light)
        if may_light and time.ticks_diff(time.ticks_ms(), self._now) >= self._frame_in:
            self.app.lights.tick(self._pass_time())
            self._show_frame()

    def _while_thinking(self) -> None:
        """For `go`, whose garbage waits for a step of its own."""
        self._heap.put_off_collection()
        self._keep_alive(True)

    def _while_loading(self, has_stack_to_light: bool) -> None:
        if self._may_light and has_stack_to_light:
            self._keep_alive()
        else:
            self._pads.watch()

    def _follow_settings(self) -> None:
        settings, is_dimmed = self.session.settings, self.app.is_dimmed
        if settings.revision != self._applied_revision or is_dimmed != self._applied_dimming:
            self._applied_revision, self._applied_dimming = settings.revision, is_dimmed
            self._board.apply(settings, is_dimmed)

    def _do_a_chore(self) -> bool:
        app = self.app
        if app.lights_are_stale or self._frame_in <= 0:
            self._show_frame()
        elif self._saves.is_due():
            self._save()
        elif app.text_is_stale:
            self._with_room(app.write_text)
            self._heap.is_littered = True
        elif app.text.unsent:
            self._board.write_page(app.text.render_next(), app.text.columns)
        elif self._check_in <= 0:
            self._check()
        elif not (
            self._heap.tidy_up(self._is_no_light_awaited()) or (app.wifi and app.wifi.serve())
        ):
            return self._serve_usb() | self._think()  # both, so that a flood stops no game
        return True

    def _serve_usb(self) -> bool:
        if self._port:
            return self._port.serve()
        for _ in self._usb.ipoll(0):  # unlike `poll`, this allocates nothing
            self._open_port()
        return self._port is not None

    def _open_port(self) -> None:
        from seqboard_fw.protocol.usb_port import UsbPort

        self._port = UsbPort(self._answer, self._line_room, self._close_menus)

    def _think(self) -> bool:
        self._may_light = self.app.is_computer_due()
        is_thinking = self._with_room(self.app.think) if self._may_light else self.app.think()
        self._heap.is_littered |= self._may_light and not self.app.wants_computer
        self._may_light = False
        self._has_thought |= is_thinking
        return is_thinking

    def _answer(self, line: bytes) -> list[str]:
        """Should a small heap run short before anything has changed, the menus make way."""
        self._host_ms, before = _HOST_MS, self._progress()
        self._heap.keep_compact(True)
        try:
            return self._ask_protocol(line)
        except _SHORTAGE:
            if self._progress() != before:
                raise
        self._give_back_all_code()
        return self._ask_protocol(line)

    def _progress(self) -> tuple[int, int, int]:
        session = self.session
        move_count = len(session.game.history) if session.game else 0
        return session.revision, session.settings.revision, move_count

    def _ask_protocol(self, line: bytes) -> list[str]:
        from seqboard_fw.protocol.board_requests import BoardProtocol

        protocol = BoardProtocol(self._board, self.app, self._saves, self._guard.crashes)
        protocol.between_slices = self._while_thinking
        return protocol.answer_in_parts(line, self._line_room)

    def _show_frame(self) -> None:
        period = _DIMMED_FRAME_MS if self.app.is_dimmed else _FRAME_MS
        # Keep to the beat if this frame is only a little late.
        self._frame_in = self._frame_in + period if -period < self._frame_in <= 0 else period
        self._board.leds.show(self.app.frame())

    def _save(self) -> None:
        self._board.piezo.sound(0)  # a flash write would hold the note
        self._may_light = True
        self._with_room(self._saves.save)
        self._may_light, self._heap.is_littered = False, True
        if self.session.revision != self._revision_at_boot:
            self._guard.note_progress()

    def _check(self) -> None:
        board, saves = self._board, self._saves
        self._check_in = _CHECK_MS
        self._pads.has_news = board.check_next_part()
        self._look_after_pads()
        if board.wants_redraw:
            board.wants_redraw = False
            self.app.text.resend()
        self._host_ms = max(0, self._host_ms - _CHECK_MS)
        self._heap.keep_compact(self._host_ms > 0)
        # A host's next request wants the same code, but one that relays for phones never leaves.
        if self.app.is_at_the_table() and (not self._host_ms or self._on_demand.has_many()):
            self._heap.is_littered |= self._on_demand.release()
        if self._can_spare_the_computer():
            self._on_demand.release_computer()
            self.app.forget_thinker()
        if board.lost != self._known_lost or saves.is_failing != self._known_failing:
            self._known_lost, self._known_failing = board.lost, saves.is_failing
            self.app.warn(board.lost_parts(), saves.is_failing)
        if self._steady_in <= 0:
            self._steady_in = _STEADY_MS
            self._guard.note_progress()
            saves.retry_if_failing()

    def _look_after_pads(self) -> None:
        touch, row = self._board.touch, self._gestures.stuck_row()
        if row is not None:
            touch.restart(row)
            self._pads.has_news |= touch.catch_up(row)
        if self._rescue:
            self._rescue.check(_CHECK_MS)
        elif not touch.is_usual():
            from seqboard_fw.runtime.touch_rescue import TouchRescue

            self._rescue = TouchRescue(touch, self.app)

    def _can_spare_the_computer(self) -> bool:
        is_resting, self._has_thought = not self._has_thought, False
        if self.app.is_at_the_table():  # where a host or a finger may be about to ask for it
            is_resting &= self._gestures.is_idle() and not self._host_ms
        return self.session.showing_last_will or (self._reloads_computer and is_resting)

    def _make_room(self, app: App) -> None:
        """A small heap cannot hold all that it has loaded while it loads more."""
        self._on_demand.release()
        if self.session.showing_last_will:
            self._on_demand.release_table()
        elif not self._on_demand.has_table():
            self._heap.pack_tightly()  # since it comes back to stay
        self._on_demand.release_computer()
        app.forget_thinker()
        gc.collect()  # now: in the middle of an import, stale words on the stack keep much alive

    def _close_menus(self) -> None:
        self.app.close_all()
        self._make_room(self.app)

    def _give_back_all_code(self) -> None:
        """The last resort of a full heap."""
        self._heap.pack_tightly()
        self.app.router.start_afresh()
        self._make_room(self.app)

    def _with_room(self, chore: "Callable[[], Result]") -> "Result":
        """For one that changes no game, and so can be tried again."""
        try:
            return chore()
        except _SHORTAGE:
            pass  # out here, the error no longer holds on to anything
        self._give_back_all_code()
        return chore()

    def _is_no_light_awaited(self) -> bool:
        """A finger that is down has had its answer, and the computer's turn gives none."""
        return self._gestures.is_held() or (self._reloads_computer and self.app.is_computers_turn())
