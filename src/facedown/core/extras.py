"""Features that need a package which is not installed by default."""

import os
import sys


def install_command(extra: str) -> str:
    """It names this very Python, as a bare `pip` is often another environment's."""
    import shlex
    import subprocess

    words = [sys.executable, "-m", "pip", "install", f"facedown[{extra}]"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def missing(feature: str, package: str, extra: str) -> str:
    return f"{feature} needs {package}. To install it: {install_command(extra)}"
