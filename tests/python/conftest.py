"""scripts/test builds the library and then runs these tests."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT

sys.path.insert(0, str(ROOT / "c_examples/python"))
os.environ["D3D9_WGPU_STRICT"] = "1"
os.environ["D3D9_WGPU_CACHE"] = "off"
os.environ.setdefault("XDG_RUNTIME_DIR", "/tmp")


@pytest.fixture
def display():
    """The environment for a new X server."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield {"DISPLAY": ":" + server.stdout.readline().strip()}
        server.terminate()


@pytest.fixture(scope="session")
def scratch(tmp_path_factory) -> Path:
    return tmp_path_factory.mktemp("programs")
