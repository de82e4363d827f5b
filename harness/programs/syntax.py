"""Small questions about a program's syntax tree."""

import ast

# The built-in functions that a program may call, each with the member that it asks of a tensor.
BUILTINS = {
    **{name: f"__{name}__" for name in ("abs", "bool", "complex", "divmod", "float", "int")},
    **{name: f"__{name}__" for name in ("len", "pow", "round")},
    "list": "__iter__",
    "tuple": "__iter__",
    "slice": "__index__",
}


def dotted_name(node: ast.AST) -> str | None:
    """`a.b.c` for that expression, and None for any other kind."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    return ".".join([node.id, *reversed(parts)]) if isinstance(node, ast.Name) else None


def root_of(node: ast.AST) -> str | None:
    """The name that attributes and subscripts start from: the `x` of `x.a[i]`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None


def name_nodes(node: ast.AST) -> list[ast.Name]:
    """The names in a node, in the order of the text."""
    names = (inner for inner in ast.walk(node) if isinstance(inner, ast.Name))
    return sorted(names, key=lambda name: (name.lineno, name.col_offset))


def names_in(node: ast.AST) -> set[str]:
    return {name.id for name in name_nodes(node)}


def unrolled(statements: list[ast.stmt]) -> list[ast.stmt]:
    """The statements, with one round of each `for item in name:` in place of that loop."""
    flat: list[ast.stmt] = []
    for statement in statements:
        match statement:
            case ast.For(ast.Name() as item, ast.Name() as items, body, []):
                flat += [ast.copy_location(ast.Assign([item], items), statement), *body]
            case _:
                flat.append(statement)
    return flat


def is_literal(node: ast.AST) -> bool:
    return not names_in(node)


def is_plain(node: ast.expr) -> bool:
    """Whether an argument is only names and literals, perhaps in lists and tuples."""
    match node:
        case ast.List(items) | ast.Tuple(items):
            return all(map(is_plain, items))
        case ast.Starred(ast.Name()) | ast.UnaryOp(ast.USub(), ast.Constant()):
            return True
    return isinstance(node, ast.Name | ast.Constant)


def is_in_place(name: str) -> bool:
    """Whether an API's name ends in the one underscore that marks an in-place form."""
    return name.endswith("_") and not name.endswith("__")
