"""Selects the statements of a script that its data classes need, so that no client code runs."""

import ast
import builtins
import re
from collections.abc import Iterable, Iterator
from importlib.util import find_spec

from maskscope.constraints.graphs import reached

_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_Definition = ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef
_Import = ast.Import | ast.ImportFrom

_MODEL = re.compile(r"BaseModel|RootModel|create_model")
_PLAIN = re.compile(r"TypedDict|dataclass")
# The arguments through which client libraries take the class of the answer.
_ANSWER_ARGUMENT = re.compile(r"(?:response|text|output|result)_(?:format|model|type|\w*schema)")
_ANSWER_CALLS = ("with_structured_output",)
# Methods that change their object. Any other call at the top level belongs to the client.
_CHANGING = ("append", "extend", "insert", "add", "update", "model_rebuild", "update_forward_refs")
_NOT_VALIDATORS = ("property", "staticmethod", "classmethod", "cached_property", "computed_field")


class Script:
    """The top-level statements of Python source, and the data classes among them.

    If the top level has no data class, the classes in its functions and blocks are used.
    """

    def __init__(self, tree: ast.Module) -> None:
        self._tree = tree
        self._statements = list(_single_imports(tree.body))
        self._models, self._plain, self._unknown = _sorted_classes(self._statements)
        if not (self._models or self._plain):
            self._statements = list(_single_imports(_flattened(tree.body)))
            self._models, self._plain, self._unknown = _sorted_classes(self._statements)
        self._binders: dict[str, list[int]] = {}
        self._changers: dict[str, list[int]] = {}
        for index, statement in enumerate(self._statements):
            for name in _bound(statement):
                self._binders.setdefault(name, []).append(index)
            for name in _changed(statement):
                self._changers.setdefault(name, []).append(index)

    @property
    def answer_class(self) -> str:
        """The class that the client code asks a model for, or "" if it names none."""
        classes = self._models | self._plain | self._unknown
        names = (
            node.id
            for argument in _answer_arguments(self._tree)
            for node in ast.walk(argument)
            if isinstance(node, ast.Name) and node.id in classes
        )
        return next(names, "")

    def needed(self, root: str = "") -> ast.Module:
        """The code for the class `root`, and for the other classes whose imports are installed."""
        classes = self._unknown | (self._models or self._plain)
        root = root or self.answer_class or next(reversed(self._models or classes), "")
        kept: set[int] = set()
        for name, index in (self._plain | classes).items():
            if name == root or name in classes:
                needs = set(reached([index], self._needs))
                is_usable = name == root or all(_is_installed(self._statements[i]) for i in needs)
                kept |= needs if is_usable else set()
        extends_path = (i for i, each in enumerate(self._statements) if _extends_path(each))
        kept |= set(reached(extends_path, self._needs))
        body = [
            statement
            for index, statement in enumerate(self._statements)
            if index in kept or _supplies_names(statement)
        ]
        return ast.Module(body, [])

    def skips_code(self, root: str = "") -> bool:
        """Whether `needed` leaves out a statement that would do something."""
        kept = self.needed(root).body
        skipped = (each for each in self._statements if each not in kept)
        return any(_calls_something(each) for each in skipped)

    def _needs(self, index: int) -> Iterator[int]:
        statement = self._statements[index]
        for name in _used(statement):
            binders = self._binders.get(name, [])
            earlier = [each for each in binders if each < index]
            # A name that is bound only later is a forward reference, or is used by a validator.
            yield from earlier or ([] if hasattr(builtins, name) else binders[:1])
        for name in _bound(statement):
            is_fixed = isinstance(statement, _Import | ast.FunctionDef)
            yield from () if is_fixed else self._changers.get(name, ())


def _sorted_classes(statements: list[ast.stmt]) -> tuple[dict[str, int], ...]:
    """The index of each Pydantic class, each dataclass or TypedDict, and each possible one."""
    models: dict[str, int] = {}
    plain: dict[str, int] = {}
    unknown: dict[str, int] = {}
    originals: dict[str, str] = {}
    for index, statement in enumerate(statements):
        match statement:
            case ast.ImportFrom(names=[ast.alias(name=name, asname=str(alias))]):
                originals[alias] = name
                continue
            case ast.ClassDef(name=name, bases=bases, decorator_list=decorators, body=body):
                parents = [*bases, *decorators]
                has_fields = bool(bases) and any(isinstance(each, ast.AnnAssign) for each in body)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(func=maker)):
                is_maker = _last_name(maker) in ("create_model", "TypedDict", "make_dataclass")
                parents, has_fields = [maker] * is_maker, False
            case ast.If() | ast.Try() if _defines_class(statement) and not _is_main(statement):
                unknown |= dict.fromkeys(_bound(statement), index)
                continue
            case _:
                continue
        names = [originals.get(each, each) for each in map(_last_name, parents)]
        if any(_MODEL.search(each) or each in models for each in names):
            models[name] = index
        elif any(_PLAIN.search(each) or each in plain for each in names):
            plain[name] = index
        elif has_fields or any(each in unknown for each in names):
            unknown[name] = index
    return models, plain, unknown


def _last_name(node: ast.expr) -> str:
    """The name of a base class or a decorator, without its module and arguments."""
    return re.split(r"[(\[]", ast.unparse(node))[0].rpartition(".")[2]


def _defines_class(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.ClassDef) for node in ast.walk(statement))


def _is_main(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test)


def _flattened(statements: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    for each in statements:
        if not isinstance(each, ast.ClassDef) and _defines_class(each):
            yield from _flattened(getattr(each, "body", ()))
        else:
            yield each


def _single_imports(statements: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    """Splits `import a, b`, since only one of them may be needed."""
    for each in statements:
        if isinstance(each, ast.Import):
            yield from (ast.copy_location(ast.Import([name]), each) for name in each.names)
        elif isinstance(each, ast.ImportFrom):
            parts = (ast.ImportFrom(each.module, [name], each.level) for name in each.names)
            yield from (ast.copy_location(part, each) for part in parts)
        else:
            yield each


def _in_scope(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes under `node`, without those inside a function, a class or a comprehension."""
    yield node
    if not isinstance(node, _Function | ast.ClassDef | ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from _in_scope(child)


def _bound(statement: ast.AST) -> Iterator[str]:
    for node in _in_scope(statement):
        match node:
            case ast.Name(id=name, ctx=ast.Store()):
                yield name
            case ast.alias(name=name, asname=alias):
                yield alias or name.partition(".")[0]
            case _ if isinstance(node, _Definition):
                yield node.name


def _changed(statement: ast.stmt) -> Iterator[str]:
    """The names whose objects a statement changes, as `SIZES.append(3)` does."""
    for node in () if _is_main(statement) else _in_scope(statement):
        match node:
            case ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr=method)):
                yield from [name] * (method in _CHANGING)
            case ast.Subscript(value=ast.Name(id=name), ctx=ast.Store()):
                yield name
            case ast.Attribute(value=ast.Name(id=name), ctx=ast.Store()):
                yield name


def _used(node: ast.AST) -> set[str]:
    """The outer names that are needed to run a statement, and to validate with its class."""
    match node:
        case ast.Name(id=name, ctx=ast.Load()):
            return {name}
        case ast.AnnAssign(annotation=annotation):
            return _used_in(ast.iter_child_nodes(node)) | set(_forward_references(annotation))
        case ast.ClassDef(body=body):
            idle = _idle_methods(body)
            signatures = (part for method in idle for part in _signature(method))
            others = (child for child in ast.iter_child_nodes(node) if child not in idle)
            return _used_in(others) | _used_in(signatures)
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            own = {name for each in node.generators for name in _bound(each.target)}
            return _used_in(ast.iter_child_nodes(node)) - own
        case _ if isinstance(node, _Function):
            inner: list[ast.AST] = [*node.body] if isinstance(node.body, list) else [node.body]
            own = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
            own |= {name for each in inner for name in _bound(each)}
            return _used_in(_signature(node)) | (_used_in(inner) - own)
    return _used_in(ast.iter_child_nodes(node))


def _used_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {name for node in nodes for name in _used(node)}


def _signature(function: _Function) -> Iterator[ast.AST]:
    """The parts of a function that are evaluated when it is defined."""
    yield function.args
    if not isinstance(function, ast.Lambda):
        yield from (*function.decorator_list, *filter(None, [function.returns]))


def _idle_methods(body: list[ast.stmt]) -> list[ast.FunctionDef | ast.AsyncFunctionDef]:
    """The methods that validation never calls, such as one that sends the object to a client."""
    methods = [each for each in body if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef)]
    called = {n.attr for each in body for n in ast.walk(each) if isinstance(n, ast.Attribute)}
    return [
        each
        for each in methods
        if not each.name.startswith(("_", "model_"))
        and each.name not in called
        and all(_last_name(decorator) in _NOT_VALIDATORS for decorator in each.decorator_list)
    ]


def _forward_references(annotation: ast.AST) -> Iterator[str]:
    match annotation:
        case ast.Constant(value=str(text)):
            yield from re.findall(r"\w+", text)
        case ast.Subscript(value=name, slice=ast.Tuple(elts=[first, *_])) if (
            _last_name(name) == "Annotated"
        ):
            yield from _forward_references(first)
        case ast.Subscript(value=name) if _last_name(name) == "Literal":
            return
        case _:
            for child in ast.iter_child_nodes(annotation):
                yield from _forward_references(child)


def _answer_arguments(tree: ast.Module) -> Iterator[ast.AST]:
    for node in ast.walk(tree):
        match node:
            case ast.keyword(arg=str(name)) if _ANSWER_ARGUMENT.fullmatch(name) or name == "format":
                yield node.value
            case ast.Call(func=ast.Attribute(attr=name)) if name in _ANSWER_CALLS:
                yield node
            case ast.Dict(keys=keys, values=values):
                for key, value in zip(keys, values, strict=True):
                    if _ANSWER_ARGUMENT.fullmatch(str(getattr(key, "value", ""))):
                        yield value


def _supplies_names(statement: ast.stmt) -> bool:
    """Whether a statement may supply names without naming them."""
    match statement:
        case ast.ImportFrom(module="__future__"):
            return True
        case ast.ImportFrom(names=[ast.alias(name="*")]):
            return _is_installed(statement)
    return False


def _extends_path(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and ast.unparse(statement).startswith("sys.path.")


def _is_installed(statement: ast.stmt) -> bool:
    """False for an import of a missing package. It imports nothing."""
    match statement:
        case ast.ImportFrom(module=str(name), level=0) | ast.Import(names=[ast.alias(name=name)]):
            return name == "__main__" or find_spec(name.partition(".")[0]) is not None
    return not isinstance(statement, ast.ImportFrom)


def _calls_something(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Call) for node in _in_scope(statement))
