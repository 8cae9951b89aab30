"""Takes away the means by which code could read other code, or reach the functions that the host holds."""

import _imp
import gc
import os
import sys
from types import CodeType, FrameType


def attributes_of(builtin_type):
    return gc.get_referents(vars(builtin_type))[0]


for name in ("co_code", "_co_code_adaptive", "co_consts", "co_names", "co_branches"):
    del attributes_of(CodeType)[name]
# The traceback and logging modules need frames, but not what is in them.
for name in ("f_locals", "f_globals", "f_builtins"):
    attributes_of(FrameType)[name] = property(eval("lambda frame: {}", {}))
sys._clear_internal_caches()

# Without these, no module that is not loaded yet can be: ctypes and CPython's test modules among them.
del _imp.create_builtin, _imp.create_dynamic
sys.meta_path.clear()
# With this, the collector would hand over what it finds.
del gc.set_debug
sys.excepthook = sys.__excepthook__
os.environ.clear()

gc.collect()
# The collector then writes to none of the objects above, which leaves less memory to put back.
gc.freeze()


def refuse(event, arguments):
    if event in {
        "code.__new__",
        "gc.get_objects",
        "gc.get_referents",
        "gc.get_referrers",
        "marshal.dumps",
        "marshal.load",
        "marshal.loads",
        "sys.addaudithook",
        "sys.monitoring.register_callback",
        "sys.setprofile",
        "sys.settrace",
    }:
        raise PermissionError(event + " is not available here")


# A hook cannot be removed. Its name is deleted, so that nothing leads to it.
sys.addaudithook(refuse)
del refuse
