"""Setting up a game of Sequence, with the last game's answers ready."""

from seqboard_fw.common.language import say
from seqboard_fw.common.words import seat_list
from seqboard_fw.screens.app import App
from seqboard_fw.screens.menu_entries import seat_label
from seqboard_fw.screens.setting_entry import setting_entry
from seqboard_fw.sequence.options import HAND_SIZES, Options, sides_for, usual_goal
from seqboard_fw.ui.dialogs import Question
from seqboard_fw.ui.font import LEFT_SIGN, RIGHT_SIGN
from seqboard_fw.ui.menu import Entry, Menu, tick_box
from seqboard_fw.ui.text import LAST_ROW, Text, spread

_CARDS = ("dealt", "real", "open")
_HELP = ("setup.help_off", "setup.help_tips", "setup.help_shown")
_HELP_MEANS = {_HELP[1]: "setup.means_tips", _HELP[2]: "setup.means_shown"}


def _explain(text: Text, key: str) -> None:
    text.write(LAST_ROW, spread(say(key), LEFT_SIGN + RIGHT_SIGN))


class NewGame(Menu):
    app: App
    title = "menu.new_game"

    def __init__(self, app: App, keys: str = "") -> None:
        super().__init__(app)
        game = app.session.game
        self.options = Options(keys or (game.options.rematch_keys() if game else ""))
        # 5, 7 or 11 people cannot form teams; `options` then has one seat more, for the computer.
        self._people = self.options.players

    def entries(self) -> list[Entry]:
        app, options = self.app, self.options
        teams = "setup.teams.none"
        if options.players > options.sides:
            key = "setup.teams.two" if options.sides == 2 else "setup.teams.three"
            teams = say(key, count=options.players // options.sides)
        begins = "setup.begins.by_lot"
        if options.first is not None:
            begins = say("setup.begins.seat", seat=options.first + 1)
        seats = self._computer_seats()
        return [
            Entry("setup.start", self._start),
            Entry("setup.players", None, str(self._people), self._step_players),
            Entry("setup.teams", None, teams, self._step_sides),
            Entry("setup.computer", lambda: app.open(_ComputerSeats(app, options)), seats),
            Entry("setup.cards", None, "setup.cards." + self._cards(), self._step_cards),
            Entry("setup.house_rules", lambda: app.open(_HouseRules(app, options))),
            Entry("setup.begins", None, begins, self._step_first),
            Entry("setup.help_by_seat", lambda: app.open(_HelpedSeats(app, options))),
        ]

    def _computer_seats(self) -> str:
        if not self.options.computers:
            is_even = self._people == self.options.players
            return "setup.computer.none" if is_even else "setup.computer.needed"
        seats = seat_list(self.options.computers)
        if len(seats) <= 5:
            return say("setup.computer.listed", seat=seats)
        return say("setup.computer.many", count=seats.count(",") + 1)

    def write(self, text: Text) -> None:
        """On the lines that settle how the cards are held, the last row has a word on that."""
        super().write(text)
        label, cards = self.entries()[self._chosen].key, self._cards()
        if self._advice:
            return
        is_company = self.options.lone_seat() is None
        shares_display = cards == "dealt" and is_company and not self.app.phones
        if label == "setup.cards":
            _explain(text, "setup.means_" + ("secret" if shares_display else cards))
        elif label == "setup.players" and shares_display and self._people > 2:
            _explain(text, "setup.real_is_best")

    def _cards(self) -> str:
        return _CARDS[2 if self.options.open_cards else self.options.real_cards]

    def _step_players(self, direction: int) -> None:
        options = self.options
        self._people = (self._people - 2 + direction) % 11 + 2  # round, from 2 to 12
        options.players = self._people + (self._people not in HAND_SIZES)
        options.computers = options.helped = options.open_hands = 0
        options.first = None
        self._set_sides(sides_for(options.players)[0])

    def _step_sides(self, _: int) -> None:
        possible = sides_for(self.options.players)
        self._set_sides(possible[0] if self.options.sides == possible[-1] else possible[-1])

    def _set_sides(self, sides: int) -> None:
        if sides != self.options.sides:
            self.options.sides, self.options.goal = sides, usual_goal(sides)

    def _step_cards(self, direction: int) -> None:
        """Either arrow leads from dealt cards to real ones."""
        cards = _CARDS[abs(_CARDS.index(self._cards()) + direction) % len(_CARDS)]
        self.options.real_cards, self.options.open_cards = cards == "real", cards == "open"

    def _step_first(self, direction: int) -> None:
        options = self.options
        choices: list[int | None] = [None]
        choices += range(options.players)
        options.first = choices[(choices.index(options.first) + direction) % len(choices)]

    def _start(self) -> None:
        if self._people == self.options.players or self.options.computers:
            self._start_unless_playing()
        else:
            message = say("setup.ask_to_even", count=self._people)
            self.app.open(Question(self.app, "setup.even_teams", message, self._start_evened))

    def _start_evened(self) -> None:
        self.options.computers = 1 << self._people
        self._start_unless_playing()

    def _start_unless_playing(self) -> None:
        app, game, keys = self.app, self.app.session.game, self.options.rematch_keys()
        if game and game.history and game.can_go_on():
            title, message = self.title, "setup.ask_give_up"
            app.open(Question(app, title, message, lambda: app.go_afresh("start", keys, True)))
        else:
            app.go_afresh("start", keys, True)


class _OptionsMenu(Menu):
    app: App

    def __init__(self, app: App, options: Options) -> None:
        super().__init__(app)
        self._options = options
        self._labels = [seat_label(app, options, seat) for seat in range(options.players)]


class _ComputerSeats(_OptionsMenu):
    title = "setup.computer_plays"

    def entries(self) -> list[Entry]:
        options = self._options
        seats = [
            tick_box(label, options.is_computer(seat), self._toggle, seat)
            for seat, label in enumerate(self._labels)
        ]
        return seats + [
            setting_entry(self.app.session.settings, "level"),
            Entry("menu.is_done", self.app.close),
        ]

    def _toggle(self, seat: int) -> None:
        self._options.computers ^= 1 << seat


class _HelpedSeats(_OptionsMenu):
    title = "setup.help_by_seat"

    def entries(self) -> list[Entry]:
        options = self._options
        people = [seat for seat in range(options.players) if not options.is_computer(seat)]
        return [self._entry(seat) for seat in people] + [Entry("menu.is_done", self.app.close)]

    def write(self, text: Text) -> None:
        super().write(text)
        if meaning := _HELP_MEANS.get(self.entries()[self._chosen].state):
            _explain(text, meaning)

    def _entry(self, seat: int) -> Entry:
        value = _HELP[self._help_of(seat)]
        return Entry(self._labels[seat], None, value, lambda step: self._step(seat, step))

    def _help_of(self, seat: int) -> int:
        options = self._options
        return 2 if (options.open_hands >> seat) & 1 else int(options.is_helped(seat))

    def _step(self, seat: int, direction: int) -> None:
        options, bit = self._options, 1 << seat
        has_no_secrets = options.real_cards or options.open_cards
        chosen = (self._help_of(seat) + direction) % (2 if has_no_secrets else 3)
        options.helped = (options.helped & ~bit) | (bit if chosen else 0)
        options.open_hands = (options.open_hands & ~bit) | (bit if chosen == 2 else 0)


class _HouseRules(_OptionsMenu):
    title = "setup.house_rules"

    def entries(self) -> list[Entry]:
        options = self._options
        lift = "setup.jacks_lift.rivals" if options.lift_opponents_only else "setup.jacks_lift.any"
        drawing = "setup.drawing.manual" if options.manual_draw else "setup.drawing.auto"
        return [
            Entry("setup.goal_count", None, str(options.goal), self._step_goal),
            Entry("setup.jacks_lift", None, lift, self._step_lift),
            Entry("setup.drawing", None, drawing, self._step_draw),
            Entry("menu.is_done", self.app.close),
        ]

    def _step_goal(self, direction: int) -> None:
        self._options.goal = (self._options.goal - 1 + direction) % 3 + 1

    def _step_lift(self, _: int) -> None:
        self._options.lift_opponents_only = not self._options.lift_opponents_only

    def _step_draw(self, _: int) -> None:
        self._options.manual_draw = not self._options.manual_draw
