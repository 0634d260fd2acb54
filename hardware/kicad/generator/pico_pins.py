"""The names of the Pico's forty pins."""

_NAMES = (
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15 "
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 ADC_VREF 3V3 3V3_EN GND "
    "VSYS VBUS"
)

PIN_NAMES = dict(enumerate(_NAMES.split(), 1))


def pin_named(name: str) -> int:
    return next(number for number, candidate in PIN_NAMES.items() if candidate == name)


def gpio_pin(gpio: int) -> int:
    return pin_named(f"GP{gpio}")
