"""Turns a job into functions for the host to call. It decides no verdict, and is done before the file's code runs."""

import ast
import builtins
import json
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType, SimpleNamespace

BUILTINS = {name: value for name, value in vars(builtins).items() if not name.startswith("_")}
# A check that imports one of these gets it as it is now, whatever the file has done to it.
# sys is left out, because checks assign to sys.stdout and sys.argv.
LIBRARY = {name: dict(vars(module)) for name, module in sys.modules.items() if "." not in name and name != "sys"}


def import_for_check(name, scope=None, local_names=None, names=(), level=0, load=builtins.__import__):
    module = load(name, scope, local_names, names, level)
    if level or name not in LIBRARY:
        return module
    copy = ModuleType(name)
    copy.__dict__.update(LIBRARY[name])
    return copy


def make_check(source, scope):
    """A function that gives the value of the last expression. The built-ins that it names are bound to it now."""
    body = ast.parse(source, "<check>").body
    nodes = [node for statement in body for node in ast.walk(statement)]
    if body and isinstance(body[-1], ast.Expr):
        body[-1] = ast.copy_location(ast.Return(body[-1].value), body[-1])
    names = sorted({node.id for node in nodes if isinstance(node, ast.Name)} & BUILTINS.keys())
    tree = ast.parse(f"def check({', '.join(names)}): pass")
    tree.body[0].body = body or tree.body[0].body

    # A function keeps the built-ins that its globals held when it was made.
    scope["__builtins__"] = {"__import__": import_for_check, "__build_class__": builtins.__build_class__}
    exec(compile(tree, "<check>", "exec"), scope)
    check = scope.pop("check")
    check.__defaults__ = tuple(BUILTINS[name] for name in names)
    scope["__builtins__"] = builtins
    return check


class Modules:
    """Finds and loads the puzzle's own modules, and makes up the packages that they lie in."""

    def __init__(self, codes):
        self.codes = codes
        self.packages = {name[:at] for name in codes for at, letter in enumerate(name) if letter == "."}

    def find_spec(self, name, path=None, target=None):
        if name in self.codes or name in self.packages:
            return ModuleSpec(name, self, is_package=name in self.packages)

    def create_module(self, spec):
        pass

    def exec_module(self, module):
        if module.__name__ in self.codes:
            exec(self.codes[module.__name__], vars(module))

    def loader_of(self, module):
        def load():
            for name in (*self.codes, *self.packages):
                sys.modules.pop(name, None)
            parent, _, child = module.__name__.rpartition(".")
            sys.modules[module.__name__] = module
            if parent:
                __import__(parent)
                setattr(sys.modules[parent], child, module)
            self.exec_module(module)

        return load


def prepare(request):
    """For each check, a function that loads the file afresh, and the function of the check."""
    job = json.loads(request)
    path = job["path"]
    name = path.rpartition(".")[0].replace("/", ".").removesuffix(".__init__")
    codes = {name: compile(job["text"], path, "exec")}
    for other, text in job["modules"].items():
        codes.setdefault(other, compile(text, f"<{other}>", "exec"))
    modules = Modules(codes)
    if path.endswith("/__init__.py"):
        modules.packages.add(name)
    sys.meta_path.insert(0, modules)

    steps = []
    for source in job["checks"]:
        module = ModuleType(name)
        module.__file__ = path
        module.__spec__ = modules.find_spec(name)
        module.__package__ = module.__spec__.parent
        if name in modules.packages:
            module.__path__ = []
        if job["readsFile"]:
            module.file = SimpleNamespace(text=job["text"], data=None)
        steps.append((modules.loader_of(module), make_check(source, vars(module))))
    return steps


# The host takes this out of sys before it runs anything.
sys.prepare = prepare
