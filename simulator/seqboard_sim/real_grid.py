"""On a Raspberry Pi, copies the simulated LEDs to a real grid through Adafruit's library."""

import sys
from contextlib import redirect_stdout, suppress

from seqboard_sim.chips.led_chain import LedChain

_IN_THE_EXTRA = ("board", "microcontroller", "neopixel")


class NoRealGrid(Exception):
    """The message gives the cause and what to do next."""


class RealGrid:
    def __init__(self, pin_name: str, chain: LedChain) -> None:
        """`pin_name` is Blinka's, such as D18, or just the GPIO number."""
        try:
            with redirect_stdout(sys.stderr):  # Blinka prints its warnings among a script's JSON
                import board
                import microcontroller
                import neopixel
        except ImportError as error:
            if error.name not in _IN_THE_EXTRA:
                raise NoRealGrid(f"--neopixel cannot load Blinka's back end: {error}") from None
            advice = "From the project's folder, run: pip install -e '.[neopixel]'"
            raise NoRealGrid(f"--neopixel cannot load {error.name}. {advice}") from None
        except NotImplementedError:
            raise NoRealGrid("--neopixel needs a Raspberry Pi. Leave it out here") from None
        except (RuntimeError, OSError) as error:  # Blinka names the library or permission to get
            raise NoRealGrid(f"--neopixel cannot start: {error}") from None
        names = {name.upper(): name for name in dir(board)}
        name = names.get(f"D{pin_name}" if pin_name.isdigit() else pin_name.upper())
        if name is None or not isinstance(getattr(board, name), microcontroller.Pin):
            raise NoRealGrid(f"this computer has no pin {pin_name}. On a Raspberry Pi, try D18")
        self._chain = chain
        self._shown = b""
        self._is_driven = False
        self._failure: NoRealGrid | None = None
        # The library is told the order in which it leaves the bytes as they are.
        self._order = "RGBW" if len(chain.data) % 3 else "RGB"
        count = len(chain.data) // len(self._order)
        try:
            self._pixels = neopixel.NeoPixel(
                getattr(board, name), count, auto_write=False, pixel_order=self._order
            )
        except (RuntimeError, OSError) as error:
            raise _undriven(error) from None

    def close(self) -> None:
        # After a write that failed, Blinka holds a half-made driver, and the next one crashes in C.
        if self._is_driven:
            self._is_driven = False
            with suppress(RuntimeError, OSError):
                self._pixels.deinit()  # which also darkens the grid

    def follow(self) -> None:
        """The same bytes in the same order, so the wiring settings and the current cap hold."""
        data, size = self._chain.data, len(self._order)
        if self._failure:
            raise self._failure
        if data != self._shown:
            self._shown = data
            self._pixels[:] = [tuple(data[at : at + size]) for at in range(0, len(data), size)]
            try:
                self._pixels.show()
            except (RuntimeError, OSError) as error:
                self._is_driven, self._failure = False, _undriven(error)
                raise self._failure from None
            self._is_driven = True


def _undriven(error: Exception) -> NoRealGrid:
    return NoRealGrid(f"the grid cannot be driven: {error}")
