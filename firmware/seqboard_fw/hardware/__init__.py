"""What is wired to the Pico: pins, descriptions of parts, drivers, and the devices made of them."""
