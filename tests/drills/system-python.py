"""Runs a job from standard input in the plain way, on real files and with none of the server's code."""

import ast
import contextlib
import importlib
import io
import json
import re
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace


def same(value, expected):
    if isinstance(expected, list):
        if isinstance(value, (set, frozenset)):
            return len(value) == len(expected) and all(any(same(a, b) for b in expected) for a in value)
        return isinstance(value, (list, tuple)) and len(value) == len(expected) and all(map(same, value, expected))
    if isinstance(expected, dict):
        if not isinstance(value, dict) or len(value) != len(expected):
            return False
        named = {key if isinstance(key, str) else repr(key): item for key, item in value.items()}
        return named.keys() == expected.keys() and all(same(named[key], expected[key]) for key in expected)
    if expected is None or isinstance(expected, bool):
        return value is expected
    return isinstance(value, (int, float, str)) and not isinstance(value, bool) and value == expected


def passes(check, scope):
    body = ast.parse(check["run"]).body
    last = body.pop().value if isinstance(body[-1], ast.Expr) else ast.parse("None").body[0].value
    try:
        exec(compile(ast.Module(body, []), "check", "exec"), scope)
        value = eval(compile(ast.Expression(last), "check", "eval"), scope)
    except BaseException as error:
        return "throws" in check and check["throws"] in f"{type(error).__name__}: {error}"
    return "throws" not in check and same(value, check["expect"])


def module_name(path):
    return path.removesuffix(".py").replace("/", ".").removesuffix(".__init__")


def load(path, folder):
    if not path.endswith(".ipynb"):
        return vars(importlib.import_module(module_name(path)))
    sys.path.insert(0, str((folder / path).parent))
    scope = {"__name__": "__main__"}
    for cell in json.loads((folder / path).read_text(encoding="utf8"))["cells"]:
        if cell["cell_type"] == "code":
            exec(re.sub(r"(?m)^[%!].*", "", "".join(cell["source"])), scope)
    return scope


def outcomes(job, folder):
    files = {**job.get("tree", {}), **({job["path"]: job["text"]} if job["path"] else {})}
    names = [*job["modules"], *(module_name(path) for path in files if path.endswith(".py"))]
    for module, text in job["modules"].items():
        is_package = any(other.startswith(module + ".") for other in names)
        if "/" not in module:
            files.setdefault(module.replace(".", "/") + ("/__init__.py" if is_package else ".py"), text)
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf8")
    search_path = [str(folder), *sys.path]

    for check in job["checks"]:
        path = check.get("file", job["path"])
        sys.path[:] = search_path
        roots = {name.partition(".")[0] for name in names}
        for name, module in list(sys.modules.items()):
            if name.partition(".")[0] in roots or str(getattr(module, "__file__", "")).startswith(str(folder)):
                del sys.modules[name]
        reads_text = "file.text" in check["run"]
        try:
            scope = None if reads_text and "tree" in job else load(path, folder)
        except BaseException:
            yield False
            continue
        yield passes(check, {"file": SimpleNamespace(text=files[path])} if reads_text else scope)


job = json.loads(sys.stdin.buffer.read())
with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
    results = list(outcomes(job, Path(folder)))
print(json.dumps(results))
