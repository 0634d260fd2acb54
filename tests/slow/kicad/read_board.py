"""Prints KiCad's own reading of a board as JSON. Runs in KiCad's Python.

Usage: read_board.py BOARD [LIBRARY_FOLDER/FOOTPRINT ...]
"""

import json
import sys
from pathlib import Path

import pcbnew


def rings(shape):
    """Each outline, followed by its holes."""
    chains = []
    for n in range(shape.OutlineCount()):
        chains += [shape.Outline(n), *(shape.Hole(n, hole) for hole in range(shape.HoleCount(n)))]
    return [[pcbnew.ToMM(chain.CPoint(n)) for n in range(chain.PointCount())] for chain in chains]


def describe(footprint):
    footprint.BuildCourtyardCaches()
    side = pcbnew.B_CrtYd if footprint.IsFlipped() else pcbnew.F_CrtYd
    return {
        "name": str(footprint.GetFPID().GetLibItemName()),
        "at": pcbnew.ToMM(footprint.GetPosition()),
        "back": footprint.IsFlipped(),
        "angle": footprint.GetOrientationDegrees(),
        "courtyard": rings(footprint.GetCourtyard(side)),
        "zones": {zone.GetZoneName(): rings(zone.Outline())[0] for zone in footprint.Zones()},
        "pads": [
            {
                "number": pad.GetNumber(),
                "at": pcbnew.ToMM(pad.GetPosition()),
                "net": pad.GetNetname(),
                "box": box(pad),
                "drill": pcbnew.ToMM(pad.GetDrillSizeX()),
                "copper": rings(pad.GetEffectivePolygon(pad.GetLayer())),
                "exposed": pad.IsOnLayer(pcbnew.F_Mask) or pad.IsOnLayer(pcbnew.B_Mask),
            }
            for pad in footprint.Pads()
        ],
    }


def box(item):
    edges = item.GetBoundingBox()
    return (*pcbnew.ToMM(edges.GetOrigin()), *pcbnew.ToMM(edges.GetEnd()))


board = pcbnew.LoadBoard(sys.argv[1])
libraries = [Path(argument) for argument in sys.argv[2:]]
edges = pcbnew.SHAPE_POLY_SET()
board.GetBoardPolygonOutlines(edges)
json.dump(
    {
        "edges": rings(edges),
        "pours": [
            ring
            for zone in board.Zones()
            if not zone.GetIsRuleArea()
            for ring in rings(zone.GetFilledPolysList(zone.GetFirstLayer()))
        ],
        "copper": [box(track) for track in board.GetTracks()],
        "footprints": {part.GetReference(): describe(part) for part in board.GetFootprints()},
        "tracks": [
            {
                "net": track.GetNetname(),
                "layer": track.GetLayerName(),
                "length": pcbnew.ToMM(track.GetLength()),
            }
            for track in board.GetTracks()
            if track.GetClass() == "PCB_TRACK"
        ],
        "library": {
            str(file): describe(pcbnew.FootprintLoad(str(file.parent), file.name))
            for file in libraries
        },
    },
    sys.stdout,
)
