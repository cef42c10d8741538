"""The entry point of a PyInstaller bundle, for the command line, the window and every worker."""

import multiprocessing
import sys
import traceback
from pathlib import Path

from maskscope.workers.starting import BUNDLE_FLAG

if __name__ == "__main__":
    # Libraries start Python's own helper processes through this program too.
    multiprocessing.freeze_support()
    if sys.argv[1:2] == [BUNDLE_FLAG]:
        from maskscope.workers import host

        try:
            host.main(sys.argv[2])
        except Exception:
            # The parent shows a worker's last line, which would otherwise be PyInstaller's.
            sys.exit(traceback.format_exc().rstrip())
    elif Path(sys.executable).stem.endswith("-window"):
        from maskscope.cli import window

        window.main()
    else:
        from maskscope.cli import main

        main.main()
