"""How the commands start the simulator, the emulated Pico and MicroPython for the PC."""
