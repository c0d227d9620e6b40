"""Lists the public names of a release: `python -m tests.support.public_names > FILE`."""

import importlib
import inspect
import pkgutil

import course

FRONT_ENDS = ("course.ui", "course.plain", "course.web", "course.cli", "course.__main__")


def parameters(member):
    """Their names in order, with `=` after each optional one. None if it cannot be called."""
    if not callable(member):
        return None
    try:
        found = inspect.signature(member).parameters.values()
    except ValueError:
        return None
    return [
        ("*" if each.kind is each.KEYWORD_ONLY else "")
        + each.name
        + ("" if each.default is each.empty else "=")
        for each in found
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]


def _line(path, member):
    found = parameters(member)
    return path if found is None else f"{path}({' '.join(found)})"


def public_names():
    for found in pkgutil.walk_packages(course.__path__, "course."):
        if found.name.startswith(FRONT_ENDS):
            continue
        module = importlib.import_module(found.name)
        yield found.name
        for name, member in vars(module).items():
            own = getattr(member, "__module__", None) == found.name and callable(member)
            if name.startswith("_") or not (own or name in getattr(module, "__all__", ())):
                continue
            yield _line(f"{found.name}:{name}", member)
            if own and inspect.isclass(member):
                for inner in vars(member):
                    if not inner.startswith("_"):
                        yield _line(f"{found.name}:{name}.{inner}", getattr(member, inner))


if __name__ == "__main__":
    print("\n".join(public_names()))
