"""Turns a job into functions for the host to call. It decides no verdict, and is done before the file's code runs."""

import ast
import builtins
import json
import sys
from importlib import import_module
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


def name_of(path):
    if path.lower().endswith(".ipynb"):
        return "__main__"
    return path.rpartition(".")[0].replace("/", ".").removesuffix(".__init__").strip(".")


class File:
    """A compiled file. Its source is not kept, not even the line that a syntax error would quote."""

    def __init__(self, path, source, must_compile=False):
        self.path = path
        self.is_package = path.endswith("/__init__.py")
        self.error = None
        try:
            self.code = compile(source, path, "exec")
        except SyntaxError as error:
            if must_compile:
                raise
            self.error = type(error), error.msg, error.lineno

    def run_in(self, module):
        if self.error:
            kind, message, line = self.error
            raise kind(message, (self.path, line, None, None))
        exec(self.code, vars(module))


class Modules:
    """The files that one check can import, by dotted name. It makes up the packages that have no __init__.py."""

    def __init__(self, files, path, file):
        self.name = name_of(path)
        self.files = dict(files)
        if self.name == "__main__" and "/" in path:
            # A notebook runs in its own folder.
            folder = path.rpartition("/")[0].replace("/", ".") + "."
            self.files |= {name.removeprefix(folder): file for name, file in files.items() if name.startswith(folder)}
        if file:
            self.files[self.name] = file
        self.packages = {name[:at] for name in self.files for at, letter in enumerate(name) if letter == "."}
        self.names = {*self.files, *self.packages}
        # The check is bound to this module's names before any file runs.
        self.module = ModuleType(self.name)


class Finder:
    """Python's import system asks this for the modules of the check that is running."""

    def use(self, modules):
        self.modules = modules
        self.unused = {modules.name: modules.module}

    def find_spec(self, name, path=None, target=None):
        if name not in self.modules.names:
            return None
        file = self.modules.files.get(name)
        is_package = name in self.modules.packages or file.is_package
        spec = ModuleSpec(name, self, origin=file and file.path, is_package=is_package)
        spec.has_location = file is not None
        return spec

    def create_module(self, spec):
        return self.unused.pop(spec.name, None)

    def exec_module(self, module):
        if file := self.modules.files.get(module.__name__):
            file.run_in(module)

    def loader_of(self, modules):
        def load():
            for name in self.modules.names | modules.names:
                sys.modules.pop(name, None)
            self.use(modules)
            import_module(modules.name)

        return load


def prepare(request):
    """For each check, a function that loads its file afresh, and the function of the check."""
    job = json.loads(request)
    files = {path: File(path, source, must_compile=path == job["path"]) for path, source in job["sources"]}
    importable = {name: File(f"<{name}>", source) for name, source in job["modules"].items()}
    # As on disk, a package hides a module of the same name, and only a .py file can be imported.
    for file in sorted(files.values(), key=lambda file: file.is_package):
        if file.path.endswith(".py"):
            importable[name_of(file.path)] = file
    finder = Finder()
    sys.meta_path.insert(0, finder)

    steps = []
    for check in job["checks"]:
        modules = Modules(importable, check["file"], files.get(check["file"]))
        scope = vars(modules.module)
        if check["text"] is not None:
            scope = {"__name__": modules.name, "file": SimpleNamespace(text=check["text"], data=None)}
        if not steps:
            finder.use(modules)
        steps.append((finder.loader_of(modules), make_check(check["run"], scope, modules.names)))
    return steps


# The host takes this out of sys before it runs anything.
sys.prepare = prepare
