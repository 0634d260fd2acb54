import pytest

from support.pico_w import start_at_home


@pytest.fixture
def pico_w(make_board):
    return make_board("pcb", pico_w=True)


@pytest.fixture
def link(pico_w):
    """Of `pico_w`, which is then serving on the home network."""
    return start_at_home(pico_w)
