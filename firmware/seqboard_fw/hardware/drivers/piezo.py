"""A passive piezo on a PWM pin."""

from machine import PWM
from micropython import const

_HALF_DUTY = const(32768)


class Piezo:
    def __init__(self, pwm: "PWM | None") -> None:
        """Without a pin it is silent."""
        self._pwm = pwm
        self._hertz = 0
        if pwm:
            pwm.freq(1000)
            pwm.duty_u16(0)

    def sound(self, hertz: int) -> None:
        """Zero is silence."""
        if hertz != self._hertz and self._pwm:
            self._hertz = hertz
            if hertz:
                self._pwm.freq(hertz)
            self._pwm.duty_u16(_HALF_DUTY if hertz else 0)
