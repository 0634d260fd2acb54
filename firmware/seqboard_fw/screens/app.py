"""The ground that the games' screens stand on: the stack, the session and the board."""

from seqboard_fw.common.language import LANGUAGE, say
from seqboard_fw.sequence import moves
from seqboard_fw.session.session import Session
from seqboard_fw.ui import keys
from seqboard_fw.ui.lights import PALETTES
from seqboard_fw.ui.stack import Stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from seqboard_fw.phones.handler import Phones
    from seqboard_fw.screens.table.shown_hand import Peek
    from seqboard_fw.sequence.computer import Thinker

    class Hardware(Protocol):
        """What the screens may ask about the board."""

        has_cell_pads: bool

        def answering(self) -> dict[str, bool]: ...
        def lost_parts(self) -> list[str]: ...
        def versions(self) -> tuple[str, str]: ...
        def free_memory(self) -> int: ...
        def signals(self, row: int) -> list[int] | None: ...
        def thresholds(self, row: int) -> list[int]: ...
        def cell_at(self, position: int) -> int: ...
        def coupon_positions(self) -> tuple[int, ...]: ...
        def set_radio(self, is_on: bool) -> None: ...

    class Wifi(Protocol):
        """A Pico W's, while it serves the phones. See `phones/wifi.py`."""

        is_own: bool
        name: bytes
        password: bytes
        state: str

        def serve(self) -> bool: ...
        def close(self) -> None: ...

    class Router(Protocol):
        """Keeps the right screen at the bottom. See `screens/navigator.py`."""

        def start_afresh(self) -> None: ...
        def make_room(self) -> None: ...
        def follow_session(self) -> None: ...
        def after_change(self, act: Callable[[], None]) -> None: ...
        def is_at_the_table(self) -> bool: ...
        def routes(self) -> "Routes": ...

    class Routes(Protocol):
        """Where a screen can lead. `screens/routes.py` knows which screen each of these is."""

        def open_new_game(self) -> None: ...
        def open_earlier_games(self) -> None: ...
        def start_game(self, keys_of_new: str, is_from_set_up: bool) -> None: ...
        def open_game_menu(self) -> None: ...
        def open_review(self) -> None: ...
        def open_penalty(self, side: int | None = None) -> None: ...
        def open_five_chooser(self, move: int, choices: list[list[int]]) -> None: ...
        def open_celebration(self, new_fives: list[int]) -> None: ...
        def offer_undo(self) -> None: ...
        def offer_redo(self) -> None: ...
        def open_chip_mover(self, cell: int | None) -> None: ...
        def open_score(self) -> None: ...
        def open_discards(self) -> None: ...
        def open_last_moves(self) -> None: ...
        def open_help(self) -> None: ...
        def open_guide(self) -> None: ...
        def offer_swap(self, peek: Peek) -> None: ...
        def open_last_will_setup(self) -> None: ...
        def open_phones(self) -> None: ...
        def open_settings(self) -> None: ...
        def open_self_test(self) -> None: ...


class App(Stack):
    def __init__(
        self, session: Session, hardware: "Hardware", make_router: "Callable[[App], Router]"
    ) -> None:
        super().__init__()
        self.session = session
        self.hardware = hardware
        self.phones: Phones | None = None  # until someone asks for them
        self.wifi: Wifi | None = None
        self.wants_computer = False  # `think` then loads it, where the stack is still shallow
        self._thinker: Thinker | None = None
        self._side_names: tuple[str, ...] = ()
        self._settings_revision = -1
        self._played_revision = -1  # the session's, if the last tap began a new turn
        self._follow_settings()
        self.router = make_router(self)
        self.router.follow_session()

    @property
    def routes(self) -> "Routes":
        return self.router.routes()

    @property
    def side_names(self) -> tuple[str, ...]:
        """Looked up when first asked for, so that the first frame does not wait for a language."""
        if not self._side_names:
            names = PALETTES[self.session.settings["palette"]][0]
            self._side_names = tuple([say("colour." + name.lower()) for name in names])
        return self._side_names

    @property
    def thinker(self) -> "Thinker":
        """The computer takes 20 KB, so it is loaded only while a seat or a hint needs it."""
        if self._thinker is None:
            from seqboard_fw.sequence.computer import Thinker

            self._thinker = Thinker()
        return self._thinker

    def is_computers_turn(self) -> bool:
        game = self.session.game
        if not (game and game.can_go_on() and self.is_at_the_table()):
            return False
        return game.options.is_computer(game.turn)

    def is_computer_due(self) -> bool:
        """Whether `think` will load it. Never under a menu, which may need the room."""
        return self.wants_computer and self.is_at_the_table()

    def think(self) -> bool:
        if not self.is_computer_due():
            return Stack.think(self)
        if not self.tunes.hertz:  # or the note would be held
            self.wants_computer = False
            if self._thinker is None:
                self.router.make_room()
            import seqboard_fw.sequence.computer

            if not self.is_computers_turn():  # so it is a hint
                import seqboard_fw.sequence.computer.advice  # noqa: F401
        return True

    def forget_thinker(self) -> None:
        self._thinker = None
        if self.top() is not self.bottom():
            self.bottom().pause()

    def has_phone(self, seat: int) -> bool:
        return self.phones is not None and seat in self.phones.seats()

    def is_at_the_table(self) -> bool:
        return self.router.is_at_the_table()

    def sound(self, tune: tuple[int, ...]) -> None:
        if self.session.settings.is_on("sound"):
            self.tunes.play(tune)

    def land(self, key: int) -> None:
        Stack.land(self, key)
        if key == keys.HINT and self.is_at_the_table() and not self.is_computers_turn():
            self.wants_computer = True  # while the finger is down, no other waits for its light

    def tap(self, key: int) -> None:
        session = self.session
        revision, game, was_last_will = session.revision, session.game, session.showing_last_will
        screen = self.top()
        Stack.tap(self, key)
        if session.revision == revision:  # a card or OK may have closed a show or a menu
            could_play = keys.is_cell(key) or key == keys.OK
            is_new_turn = could_play and self.top() is not screen and self.is_at_the_table()
        elif was_last_will:  # where one OK after another is the usual way on
            is_new_turn = screen.asks
        else:
            is_new_turn = session.game is game and not session.showing_last_will
        self._played_revision = session.revision if is_new_turn else -1

    def would_spill(self, key: int, ended_a_pair: bool) -> bool:
        """Or would act in the turn that the first began.

        But two quick taps on a card preview it and play it, so a third begins something new. And a
        button may skip the show that its move has started.
        """
        if Stack.would_spill(self, key, ended_a_pair):
            return True
        is_meant = ended_a_pair if keys.is_cell(key) else self.top() is not self.bottom()
        return self._played_revision == self.session.revision and not is_meant

    def start_game(self, keys_of_new: str) -> None:
        self.routes.start_game(keys_of_new, False)

    def open_help(self) -> None:
        self.routes.open_help()

    def let_computer_draw(self) -> None:
        """However quick the next person is, the computer does not lose its card."""
        game = self.session.current_game()
        if game.computer_may_draw() and not game.why_not(moves.DRAW):
            self.session.play(moves.DRAW, game.may_draw)
            self.router.follow_session()

    def play(self, move: int, seat: int | None = None) -> None:
        """A person's move."""
        self.let_computer_draw()
        self.session.play(move, seat)

    def tick(self, elapsed: int) -> None:
        self.router.follow_session()
        self._follow_settings()
        Stack.tick(self, elapsed)
        self.router.follow_session()

    def _follow_settings(self) -> None:
        settings = self.session.settings
        if settings.revision != self._settings_revision:
            self._settings_revision = settings.revision
            LANGUAGE.use(settings["language"])
            self.lights.palette, self._side_names = PALETTES[settings["palette"]][1], ()
            self.redraw()
