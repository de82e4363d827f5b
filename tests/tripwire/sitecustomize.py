"""On the path of whatever a quick test starts. Stops a target's interpreter, and leaves a note."""

import os
import sys
from pathlib import Path

if Path(sys.prefix).parts[-3:-1] == (".nox", "targets"):
    Path(os.environ["QUICK_TRIPWIRE"]).write_text(sys.executable, encoding="utf-8")
    os._exit(1)
