"""Sequence as a PettingZoo environment. docs/learning.md describes it."""

try:
    from seqboard.rl.actions import ACTION_COUNT, legal_actions
    from seqboard.rl.environment import SequenceEnv, env
    from seqboard.rl.observations import PLANES, observe
except ModuleNotFoundError as error:
    error.add_note("seqboard.rl needs the extra `rl`: pip install '/path/to/seqboard[rl]'")
    raise

__all__ = ["ACTION_COUNT", "PLANES", "SequenceEnv", "env", "legal_actions", "observe"]
