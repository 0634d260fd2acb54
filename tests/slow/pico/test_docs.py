import re
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs" / "emulator.md"


def test_the_emulators_examples_run(uf2):
    blocks = re.findall(r"^```python\n(.*?)^```", PAGE.read_text(encoding="utf-8"), re.S | re.M)
    names = {}
    exec("".join(blocks).replace('".cache/RPI_PICO.uf2"', repr(str(uf2))), names)
    assert names["board"].screen()[0] == "SEQUENCE"
