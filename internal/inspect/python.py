"""Runs inside the app. It finds `source` and `scope` among its globals, and leaves a dict in `reply`.

A frozen app has only the modules that it uses itself, so this keeps to those that PyInstaller always adds.
"""

import _ast
import sys
import traceback

FILE = "<EvalPython>"


def run(namespace):
    """Runs statements, and returns the value of the last if that is an expression."""
    tree = compile(source, FILE, "exec", _ast.PyCF_ONLY_AST)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], _ast.Expr) else None
    exec(compile(tree, FILE, "exec"), namespace)
    return eval(compile(_ast.Expression(last.value), FILE, "eval"), namespace) if last else None


try:
    reply = {"value": run(vars(sys.modules["__main__"]) if scope == "main" else {})}
except BaseException as error:  # SystemExit too, which must not end the app
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != FILE:
        frames = frames.tb_next
    reply = {"error": "".join(traceback.format_exception(type(error), error, frames))}
