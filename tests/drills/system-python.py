"""Runs a job from standard input in the plain way, on real files and with none of the server's code."""

import ast
import contextlib
import importlib
import io
import json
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


def outcomes(job, folder):
    name = job["path"].removesuffix(".py").replace("/", ".").removesuffix(".__init__")
    sources = {**job["modules"], name: job["text"]}
    for module, text in sources.items():
        is_package = any(other.startswith(module + ".") for other in sources)
        path = module.replace(".", "/") + ("/__init__.py" if is_package else ".py")
        file = folder / (job["path"] if module == name else path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf8")
    sys.path.insert(0, str(folder))

    roots = {module.partition(".")[0] for module in sources}
    for check in job["checks"]:
        for loaded in [loaded for loaded in sys.modules if loaded.partition(".")[0] in roots]:
            del sys.modules[loaded]
        try:
            scope = vars(importlib.import_module(name))
        except BaseException:
            yield False
            return
        yield passes(check, {"file": SimpleNamespace(text=job["text"])} if "file.text" in check["run"] else scope)


job = json.loads(sys.stdin.buffer.read())
with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
    results = list(outcomes(job, Path(folder)))
print(json.dumps(results))
