"""Python runs this once it has started. It makes the copy import as the learner's own file would.

On PYTHONPATH, their folder would come too early: their `random.py` would be run by Python's start.
"""

import _thread
import os
import site
import sys

scratch = os.path.dirname(__file__)
sys.path.remove(scratch)
itself = sys.modules.pop(__name__)
try:
    __import__(__name__)  # The installation may have a file of this name too.
except ImportError:
    sys.modules[__name__] = itself
if site.ENABLE_USER_SITE:  # Python would look for this file next, and so in the learner's folder.
    site.execusercustomize()
    site.ENABLE_USER_SITE = False
if os.name == "posix":
    # Python ignores the signal that stops a file at its largest size.
    signals = __import__("_signal")  # The `signal` module takes milliseconds to load.
    signals.signal(signals.SIGXFSZ, signals.SIG_DFL)
    # Each thread would otherwise take as much memory as the main stack may.
    _thread.stack_size(16 << 20)
sys.path = [os.environ["YUT_FOLDER"], *sys.path, scratch]
