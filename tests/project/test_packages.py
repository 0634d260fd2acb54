"""What the installed package holds, and what its parts bring in when they are imported."""

import subprocess
import sys
import tomllib

import pytest

from support.docs import ROOT


def packages_loaded_by(module):
    code = f"import sys, {module}; print(*sys.modules)"
    names = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert module in names
    return {name.partition(".")[0] for name in names}


def test_the_library_brings_in_no_serial_library():
    assert not packages_loaded_by("seqboard") & {"serial", "mpremote"}


@pytest.mark.parametrize("command", ["flash", "build", "backup", "restore"])
def test_a_command_for_a_real_board_brings_in_no_simulator(command):
    assert "seqboard_sim" not in packages_loaded_by(f"seqboard.commands.{command}")


def test_the_wheel_leaves_out_the_developers_tools_and_nothing_in_it_names_them():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    developers = ROOT / "host_tools/seqboard_dev"
    assert developers in [ROOT / name for name in wheel["exclude"]]
    for tree in ("host_tools", "simulator"):
        for path in (ROOT / tree).rglob("*.py"):
            assert developers in path.parents or b"seqboard_dev" not in path.read_bytes(), path
