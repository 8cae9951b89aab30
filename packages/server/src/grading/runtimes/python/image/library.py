"""Loads the standard library that checks may use. A job has no files, so it can import nothing else."""

import asyncio
import importlib
import sys
import time

MODULES = """
    __future__ abc argparse array ast base64 bisect calendar cmath collections collections.abc configparser
    contextlib contextvars copy csv dataclasses datetime decimal difflib enum fnmatch fractions functools
    graphlib hashlib heapq hmac html html.parser http inspect io ipaddress itertools json keyword logging math
    numbers operator os os.path pathlib pickle pprint queue random re secrets shlex sqlite3 statistics string
    string.templatelib struct textwrap threading time timeit tomllib traceback types typing unicodedata
    unittest unittest.mock urllib.parse uuid warnings weakref xml.etree.ElementTree zlib
"""
# The modules above import these only when they need them.
LATE = """
    _ast_unparse _pylong _strptime _suggestions encodings.ascii encodings.cp1252 encodings.latin_1
    encodings.unicode_escape encodings.utf_16 encodings.utf_8_sig pkgutil sqlite3.dump
"""

# Pyodide has bound asyncio and time.sleep to JavaScript, so asyncio is loaded afresh, and Pyodide's own modules go.
asyncio._set_running_loop(None)
time.sleep = getattr(time.sleep, "__wrapped__", time.sleep)
for name in list(sys.modules):
    if name.partition(".")[0] in ("asyncio", "_asyncio", "js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core"):
        del sys.modules[name]
sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type) and "pyodide" not in finder.__module__]
import asyncio


class Loop(asyncio.BaseEventLoop):
    """An event loop without sockets. Its clock jumps to the next timer, so nothing waits."""

    def __init__(self):
        super().__init__()
        self._selector = self
        self.now = 0

    def time(self):
        return self.now

    def select(self, timeout):
        self.now += timeout or 0

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass


asyncio.new_event_loop = asyncio.events.new_event_loop = Loop

for name in (MODULES + LATE).split():
    importlib.import_module(name)

sys.modules["random"].seed(0)
