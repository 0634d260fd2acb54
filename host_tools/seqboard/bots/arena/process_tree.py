"""A process that cannot outlive this one, and nor can those that it starts."""

import subprocess
import sys
from subprocess import DEVNULL, PIPE, Popen

# Its input closes when this process ends, even by a signal that cannot be caught.
_KILL_GROUP_AT_END_OF_INPUT = 'read -r line; kill -s KILL -- "-$0"'


class ProcessTree:
    def __init__(self, words: list[str], environment: dict[str, str]) -> None:
        # In a session of its own, so that Ctrl-C reaches only the arena, which then ends it.
        self.root = Popen(words, env=environment, stdout=PIPE, text=True, start_new_session=True)
        if sys.platform != "win32":
            guard = ["/bin/sh", "-c", _KILL_GROUP_AT_END_OF_INPUT, str(self.root.pid)]
            self._guard = Popen(guard, stdin=PIPE, stderr=DEVNULL, start_new_session=True)

    def kill(self) -> None:
        if sys.platform == "win32":
            words = ["taskkill", "/F", "/T", "/PID", str(self.root.pid)]
            subprocess.run(words, capture_output=True)
        else:
            self._guard.communicate()
        self.root.wait()
