"""Runs inside the app. It finds `request` among its globals, and leaves JSON in `reply`."""

import ast
import json
import math
import numbers
import sys
import traceback
from collections.abc import Mapping

FILE = "<EvalPython>"
DEEPEST = 64


def plain(value, depth=0):
    if depth > DEEPEST:
        raise ValueError("the result holds itself, or is nested more than %d deep" % DEEPEST)
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real) and math.isfinite(value):
        return float(value)
    if isinstance(value, Mapping):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, (list, tuple, set, frozenset, range)):
        return [plain(item, depth + 1) for item in value]
    return repr(value)


def run(source, namespace):
    """Runs statements, and returns the value of the last if that is an expression."""
    tree = compile(source, FILE, "exec", ast.PyCF_ONLY_AST)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, FILE, "exec"), namespace)
    return eval(compile(ast.Expression(last.value), FILE, "eval"), namespace) if last else None


def answer(source, private):
    try:
        return {"value": plain(run(source, {} if private else vars(sys.modules["__main__"])))}
    except BaseException as error:  # SystemExit too, which must not end the app
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != FILE:
            frames = frames.tb_next
        return {"error": "".join(traceback.format_exception(type(error), error, frames))}


reply = json.dumps(answer(**json.loads(request))).encode()
