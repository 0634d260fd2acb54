"""How the coupon is wired. It stands where a kit's buttons and first nine LEDs would.

Pads 0 to 8 are its cells in reading order, and pad 9 is its button.
"""

LED_OF_PAD = (0, 1, 2, 5, 4, 3, 6, 7, 8)  # each cell's place in the chain
NEAR_PAD = 3  # as sensitive as column a of the pcb
FAR_PAD = 4  # has a capacitor that makes it as dull as column j
