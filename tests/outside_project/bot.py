import common

from seqboard import Move, View


def choose(view: View) -> Move:
    return view.legal_moves[common.SEED % len(view.legal_moves)]
