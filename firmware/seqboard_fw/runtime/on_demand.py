"""Gives back the heap of code that play does not need.

MicroPython keeps imported code in RAM. So what every move needs is imported at the top of its
module, and all else (menus, the protocol, reading saves, Last Will) inside the function that
wants it. Whatever came in that second way is dropped once the game is back on the table.
"""

import sys

from micropython import const

_MOST_FOR_A_REQUEST = const(9)  # modules
_COMPUTER = "seqboard_fw.sequence.computer"
_ADVICE = "seqboard_fw.sequence.computer.advice"  # the one part of it that no move needs
_TABLE = "seqboard_fw.screens.table"


class OnDemand:
    def __init__(self) -> None:
        """What is imported by now stays for good."""
        self._resident = set(sys.modules)
        self._count = len(self._resident)  # of the modules that the last release left

    def release(self) -> bool:
        """Drops all but what the computer needs at every turn. Says if there was any."""
        if len(sys.modules) == self._count:
            return False
        _drop(
            [name for name in self._extras() if name == _ADVICE or not name.startswith(_COMPUTER)]
        )
        self._count = len(sys.modules)
        return True

    def release_computer(self) -> bool:
        """Also the parts that an import left when it ran out of memory."""
        for name in sys.modules:
            if name.startswith(_COMPUTER) and name not in self._resident:
                return self._drop_computer()
        return False

    def _drop_computer(self) -> bool:
        _drop([name for name in self._extras() if name.startswith(_COMPUTER)])
        self._count = 0
        return True

    def has_many(self) -> bool:
        """More than any one request needs."""
        count = 0
        for name in sys.modules:
            count += name not in self._resident and not name.startswith(_COMPUTER)
        return count > _MOST_FOR_A_REQUEST

    def has_table(self) -> bool:
        return _TABLE in sys.modules

    def release_table(self) -> None:
        """Its names stay among the resident ones, so that it stays again once it is back."""
        _drop([name for name in sys.modules if name.startswith(_TABLE)])
        self._count = 0

    def _extras(self) -> list[str]:
        return [name for name in sys.modules if name not in self._resident]


def _drop(names: list[str]) -> None:
    for name in names:
        del sys.modules[name]
        package, _, module = name.rpartition(".")
        if package in sys.modules:
            delattr(sys.modules[package], module)
