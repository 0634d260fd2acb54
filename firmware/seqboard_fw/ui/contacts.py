"""Follows each pad by itself, and takes the bounce and the noise out of it.

pad      __/‾\\_/‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾‾\\_/‾‾‾\\________
           landed      firmed          lifted  ended
"""

from array import array

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Listener(Protocol):
        def landed(self, contact: "Contact") -> None: ...
        def firmed(self, contact: "Contact") -> None: ...
        def lifted(self, contact: "Contact") -> None: ...
        def ended(self, contact: "Contact") -> None: ...


_FIRM_MS = const(45)  # noise is shorter
_BOUNCE_MS = const(120)


class Contact:
    """One pad, from when it comes down until it has stayed up for `bounce_ms`."""

    # They start in the class: each that a new object had would delay the touch's light.
    is_down = True
    is_firm = False  # it has been down without a break for longer than noise lasts
    age_ms = 0
    steady_ms = 0  # since it last went down or up
    bounce_ms = _BOUNCE_MS
    role = 0  # for the listener to give

    def __init__(self, key: int) -> None:
        self.key = key


class Contacts:
    def __init__(self, words: "array[int]", listener: "Listener") -> None:
        self.all: list[Contact] = []  # the oldest first
        self._words = words
        self._seen = array("H", bytes(2 * len(words)))
        self._listener = listener

    def look(self, words: "array[int] | None" = None) -> None:
        words = words or self._words
        for row in range(len(words)):
            if words[row] != self._seen[row]:
                self._look_at(row, words[row])

    def let_time_pass(self, elapsed: int) -> None:
        for contact in self.all:
            contact.age_ms += elapsed
            contact.steady_ms += elapsed

    def settle(self) -> None:
        """While a pad may yet prove a finger or noise, none ends: the verdict may hang on it."""
        if self._firm_up():
            self._end_one()

    def _look_at(self, row: int, word: int) -> None:
        changes, self._seen[row] = word ^ self._seen[row], word
        key = 10 * row
        while changes:
            if changes & 1:
                self._flip(key)
            changes, key = changes >> 1, key + 1

    def _flip(self, key: int) -> None:
        for contact in self.all:
            if contact.key == key:
                contact.is_down, contact.steady_ms = not contact.is_down, 0
                if not contact.is_down:
                    self._listener.lifted(contact)
                return
        self.all.append(Contact(key))
        self._listener.landed(self.all[-1])

    def _firm_up(self) -> bool:
        """Says whether every pad that is down is firm."""
        are_all_firm = True
        for contact in self.all:
            if contact.is_down and not contact.is_firm:
                if contact.steady_ms < _FIRM_MS:
                    are_all_firm = False
                else:
                    contact.is_firm = True
                    self._listener.firmed(contact)
        return are_all_firm

    def _end_one(self) -> None:
        for contact in self.all:
            if not contact.is_down and contact.steady_ms >= contact.bounce_ms:
                self.all.remove(contact)
                self._listener.ended(contact)
                return
