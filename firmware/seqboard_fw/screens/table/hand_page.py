"""The hand in large type, facing its seat. On a kit, the move can be chosen there in secret."""

from micropython import const

from seqboard_fw.common.language import say
from seqboard_fw.hardware.devices import Devices
from seqboard_fw.screens.pictures.places import edge_of, place_of
from seqboard_fw.screens.table.large_cards import card_tile
from seqboard_fw.screens.table.shown_hand import ShownHand
from seqboard_fw.screens.table.state import TableState
from seqboard_fw.sequence import moves
from seqboard_fw.sequence.cards import cell_name, is_jack
from seqboard_fw.sequence.reach import PER_CHIP, reach_of
from seqboard_fw.sequence.view import View
from seqboard_fw.ui import keys
from seqboard_fw.ui.text import Text
from seqboard_fw.ui.tiles import TILE_COUNT, Tiles, word_tile

_CLOCKWISE = (keys.UP, keys.RIGHT, keys.DOWN, keys.LEFT)
_URGENT_JACK = const(190)  # just under the worth of a plain card that finishes a five


class HandPage:
    def __init__(self, shown: ShownHand, hardware: Devices) -> None:
        self._shown = shown
        self._hardware = hardware
        self._choice: _Choice | None = None

    def is_shown(self, state: TableState) -> bool:
        """While HAND is held, unless the display has something to say to that seat."""
        shown, thought = self._shown, state.thought
        if shown.looker != shown.view.turn or shown.new_card is not None:
            return shown.looker is not None
        has_hint = thought.is_finding_hint or thought.hint() is not None
        is_previewing = state.aim.preview is not None and state.has_pressed_under_hand
        return not (state.notice or state.must_pass or has_hint or is_previewing)

    def takes_arrows(self, state: TableState) -> bool:
        """A kit's cursor would show a secret hand on the grid, if it went from card to card."""
        view = self._shown.view
        is_own_look = state.is_secret and view.seat == view.turn and view.can_go_on()
        is_free = state.aim.preview is None and not state.must_pass
        return is_own_look and is_free and not self._hardware.has_cell_pads

    def is_choosing(self, state: TableState) -> bool:
        return self.takes_arrows(state) and self.is_shown(state)

    def _edge(self) -> int:
        shown = self._shown
        if shown.looker is None or shown.lone_seat is not None:
            return 0
        return edge_of(place_of(shown.looker, shown.view.options.players))

    def _current_choice(self) -> "_Choice":
        if self._choice is None or self._choice.view is not self._shown.view:
            self._choice = _Choice(self._shown.view)
        return self._choice

    def chosen_move(self) -> int:
        return self._current_choice().move()

    def steer(self, arrow: int) -> None:
        """The arrows turn with the type, so the mark goes the way that they point."""
        turned = _CLOCKWISE[(_CLOCKWISE.index(arrow) - self._edge()) % 4]
        self._current_choice().step(turned)

    def write(self, state: TableState, text: Text) -> None:
        shown, tiles, chosen = self._shown, Tiles(self._edge()), None
        if shown.new_card is not None:
            cards, word = [shown.new_card], say("name.of_new")
        else:
            cards, word = sorted(shown.view.hand), f"#{(shown.looker or 0) + 1}"
        if self.is_choosing(state):
            move = self.chosen_move()
            chosen, word = cards.index(moves.card_of(move)), cell_name(moves.cell_of(move))
        for index, card in enumerate(cards):
            tiles.put(index, card_tile(card, shown.view.board.is_dead(card), index == chosen))
        tiles.put(TILE_COUNT - 1, word_tile(word))
        text.picture = tiles.pixels


class _Choice:
    """Left and right go through the playable cards, and up and down through one card's cells.

    Those in the fullest lines come first, since they are the likeliest to be wanted.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self._reach = [reach_of(view.board, side) for side in range(view.options.sides)]
        self._cards = [card for card in sorted(set(view.hand)) if view.has_play(view.turn, card)]
        self._take(max(self._cards, key=self._worth_of_card))

    def move(self) -> int:
        return self._plays[0]

    def step(self, arrow: int) -> None:
        if arrow == keys.DOWN:
            self._plays.append(self._plays.pop(0))
        elif arrow == keys.UP:
            self._plays.insert(0, self._plays.pop())
        else:
            place = self._cards.index(moves.card_of(self.move()))
            place += 1 if arrow == keys.RIGHT else -1
            self._take(self._cards[place % len(self._cards)])

    def _take(self, card: int) -> None:
        ranked = [(-self._worth(play), play) for play in self.view.plays_with(self.view.turn, card)]
        self._plays = [play for _, play in sorted(ranked)]

    def _worth_of_card(self, card: int) -> int:
        """A jack is usually kept, so it is offered first only when a five lacks one chip."""
        view = self.view
        if is_jack(card):
            is_urgent = any(max(reach) > 4 * PER_CHIP for reach in self._reach)
            return _URGENT_JACK if is_urgent else -1
        return max([self._worth(play) for play in view.plays_with(view.turn, card)])

    def _worth(self, play: int) -> int:
        cell, side = moves.cell_of(play), self.view.side_to_move()
        own = self._reach[side][cell]
        others = max([reach[cell] for reach in self._reach if reach is not self._reach[side]])
        return others if moves.kind_of(play) == moves.LIFT else 3 * own + 2 * others
