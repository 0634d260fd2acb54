"""Where things are on the coupon, in millimetres from its first cell, seen from the front."""

from seqboard_base.artwork.geometry import Point, rectangle

SIDE = 3  # cells
LEFT, TOP, RIGHT, BOTTOM = -30.0, -31.0, 70.0, 69.0
OUTLINE = rectangle(LEFT, TOP, RIGHT, BOTTOM)
CORNER_RADIUS = 3.0
BUTTON: Point = (-22.0, 57.0)
HEADER: Point = (-27.5, 16.35)
CARDS = ("6C", "TH", "QS", "9D", "KC", "AH", "8S", "TD", "5C")
DISPLAY: Point = (RIGHT + 20, TOP + 20)  # a kit's, lying beside it
