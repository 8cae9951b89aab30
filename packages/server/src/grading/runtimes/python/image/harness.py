"""Turns a job into functions for the host to call. It decides no verdict, and is done before the file's code runs."""

import ast
import builtins
import json
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType, SimpleNamespace

# What the site module adds is left out, because a file may well have a name such as credits or license.
BUILTINS = vars(builtins).keys() - {"copyright", "credits", "exit", "help", "license", "quit"}


def imports_library(statement, own_names):
    if isinstance(statement, ast.Import):
        names = [alias.name for alias in statement.names]
    elif isinstance(statement, ast.ImportFrom) and not statement.level:
        names = [statement.module]
    else:
        return False
    return all(name in sys.modules and name not in own_names for name in names)


def bindings_of(imports, nodes):
    """The built-ins and the parts of the library that a check names, as they are before the file can change them."""
    uses = [node.id for node in nodes if isinstance(node, ast.Name)]
    bindings = {name: vars(builtins)[name] for name in uses if name in BUILTINS and not name.startswith("_")}
    if imports:
        exec(compile(ast.Module(imports, []), "<check>", "exec"), {}, bindings)

    reads = [
        node.value.id
        for node in nodes
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load) and isinstance(node.value, ast.Name)
    ]
    for name, value in bindings.items():
        # A check that patches a module needs the real one, and so does one that reads sys.stdout.
        if isinstance(value, ModuleType) and value is not sys and reads.count(name) == uses.count(name):
            bindings[name] = ModuleType(name)
            vars(bindings[name]).update(vars(value))
    return bindings


def make_check(source, scope, own_names):
    """A function that sees the names in scope, and gives the value of the source's last expression."""
    tree = ast.parse(source, "<check>")
    imports = [statement for statement in tree.body if imports_library(statement, own_names)]
    bindings = bindings_of(imports, list(ast.walk(tree)))
    body = [statement for statement in tree.body if statement not in imports]
    if body and isinstance(body[-1], ast.Expr):
        body[-1] = ast.copy_location(ast.Return(body[-1].value), body[-1])

    definition = ast.parse(f"def check({', '.join(bindings)}): pass")
    definition.body[0].body += body
    exec(compile(definition, "<check>", "exec"), scope)
    check = scope.pop("check")
    check.__defaults__ = tuple(bindings.values())
    return check


class Modules:
    """Finds and loads the puzzle's own modules, and makes up the packages that they lie in."""

    def __init__(self, codes):
        self.codes = codes
        self.packages = {name[:at] for name in codes for at, letter in enumerate(name) if letter == "."}
        self.names = {*codes, *self.packages}

    def find_spec(self, name, path=None, target=None):
        if name in self.names:
            return ModuleSpec(name, self, is_package=name in self.packages)

    def create_module(self, spec):
        pass

    def exec_module(self, module):
        if module.__name__ in self.codes:
            exec(self.codes[module.__name__], vars(module))

    def loader_of(self, module):
        def load():
            for name in self.names:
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
    name = path.rpartition(".")[0].replace("/", ".").removesuffix(".__init__").strip(".")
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
        steps.append((modules.loader_of(module), make_check(source, vars(module), modules.names)))
    return steps


# The host takes this out of sys before it runs anything.
sys.prepare = prepare
