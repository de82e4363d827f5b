"""Decides which statements of an example run here, and which of them can be held to account."""

import ast
import re
from dataclasses import dataclass

from harness.docs.clauses import lists_device, platform_names
from harness.docs.examples import Example, Statement, parse_examples
from harness.docs.model import ApiDoc
from harness.model.task import Routine

_DISTRIBUTED = re.compile(
    r"\.distributed\b|\.communication\b|\bimport (?:distributed|communication)\b|\bfleet\b"
    r"|\binit_process_group\b|\b(?:msrun|mpirun|torchrun)\b"
)
_DOWNLOADING = re.compile(r"\b(?:download|pretrained)=True|\burl(?:open|retrieve)\(|\bhub\.load\(")
_ABOUT_OUTPUT = re.compile(r"(?i)random|output|print|diff|change|address|determin")
_CLASS = re.compile(r"([a-z][a-z0-9_.]*)\.([A-Z]\w*)")
_SEED = re.compile(r"((?:seed|default_rng|RandomState)\w{0,9} ?[(=] ?)(\d{1,9})\b")


@dataclass(frozen=True)
class Step:
    statement: Statement
    not_run: str | None  # why it does not run
    excused: str | None  # why it runs and yet nothing it does is a finding


@dataclass
class Script:
    api: str
    example: Example
    steps: list[Step]
    not_run: str | None  # why none of it runs
    elsewhere: str | None  # why only a name that does not exist can be held against it

    def routine(self, seed: int = 0, record: bool = False) -> Routine:
        """A seed other than 0 also shifts the seeds that the example sets for itself."""
        sources = [
            _SEED.sub(lambda found: f"{found[1]}{int(found[2]) + seed}", step.statement.source)
            if seed
            else step.statement.source
            for step in self.steps
            if not step.not_run
        ]
        arguments = {"api": self.api if record else "", "sources": sources, "seed": seed}
        return Routine("harness.worker.catalog.example:run_example", arguments)


def scripts_of(api: str, doc: ApiDoc, device: str) -> list[Script]:
    scripts, ties = [], _platform_ties(doc)
    for example in parse_examples(doc):
        statements = [*_own_import(api, example.statements), *example.statements]
        steps = [_step(statement, ties, device) for statement in statements]
        unlisted = lists_device(doc, device, example.section) is False
        elsewhere = f"its supported platforms do not include {device}" if unlisted else None
        scripts.append(Script(api, example, steps, _why_not(example, steps), elsewhere))
    return scripts


def _own_import(api: str, statements: list[Statement]) -> list[Statement]:
    """The import of the documented class, for an example that takes its bare name for granted."""
    found = _CLASS.match(api)
    if not found or not statements:
        return []
    module, name = found.groups()
    imports = " ".join(one.source for one in statements if _is_import(one))
    names = [names_in(one) for one in statements if name in one.source]
    if name in imports or any(name in one.bound for one in names):
        return []
    is_used = any(name in one.read for one in names)
    return [Statement(f"from {module} import {name}", statements[0].line)] if is_used else []


def _platform_ties(doc: ApiDoc) -> dict[str, set[str]]:
    """By parameter, the platforms that the docs mention in its entry or in a sentence with it."""
    sentences = re.split(r"\.\s|。|\n *- ", f"{doc.summary}\n- {doc.notes}")
    texts = [(re.findall(r"`(\w+)`", sentence), sentence) for sentence in sentences]
    ties: dict[str, set[str]] = {}
    for names, text in [*texts, *((entry.names, entry.description) for entry in doc.args)]:
        platforms = platform_names(text)
        for name in names:
            ties.setdefault(name, set()).update(platforms)
    return ties


def _why_not(example: Example, steps: list[Step]) -> str | None:
    text = "\n".join(f"{step.statement.source} {step.statement.remarks}" for step in steps)
    if _DISTRIBUTED.search(text):
        return "it is distributed"
    if _DOWNLOADING.search(text):
        return "it downloads"
    if not steps and example.problem:
        return f"could not be parsed: {example.problem.message}"
    if all(step.not_run or _is_import(step.statement) for step in steps):
        return next((step.not_run for step in steps if step.not_run), None)
    return None


def _is_import(statement: Statement) -> bool:
    return statement.source.startswith(("import ", "from "))


def _is_sketch(statement: Statement) -> bool:
    """Whether `...` stands for an argument or a value, as in `train(...)` or `model = ...`."""
    if "..." not in statement.source:
        return False
    values: list[ast.expr] = []
    for node in ast.walk(ast.parse(statement.source)):
        if isinstance(node, ast.Call):
            values += node.args
        elif isinstance(node, ast.Assign | ast.keyword):
            values.append(node.value)
    return any(isinstance(one, ast.Constant) and one.value is ... for one in values)


def _step(statement: Statement, ties: dict[str, set[str]], device: str) -> Step:
    directives = dict(statement.directives)
    here = platform_names(device)
    if (needs := directives.get("REQUIRES")) and not platform_names(needs.replace("_", " ")) & here:
        return Step(statement, f"it requires {needs}", None)
    if "SKIP" in directives:
        why = f"the docs skip it: {directives['SKIP']}".removesuffix(": ")
        # A skip that is only about the output leaves a call worth recording.
        runs = bool(_ABOUT_OUTPUT.search(directives["SKIP"]))
        return Step(statement, None, why) if runs else Step(statement, why, None)
    if _is_sketch(statement):
        return Step(statement, None, "it is a sketch, with ... for what the reader supplies")
    # Code that names another device needs it. A remark that names only others says the same.
    in_code = platform_names(statement.source.replace("_", " ").replace("Place", " ")) - here
    remarked = platform_names(statement.remarks)
    if others := in_code or (remarked if not remarked & here else set()):
        return Step(statement, None, f"it is for {', '.join(sorted(others))}")
    for name in re.findall(r"\b(\w+)=", statement.source):
        others = ties.get(name, set())
        if others and not others & here:
            return Step(statement, None, f"the docs tie {name} to {', '.join(sorted(others))}")
    return Step(statement, None, None)


@dataclass(frozen=True)
class Names:
    read: frozenset[str]
    bound: frozenset[str]
    altered: frozenset[str]  # those that the statement may change in place
    echoes: bool  # it is an expression, whose value a prompt would show


def names_in(statement: Statement) -> Names:
    tree = ast.parse(statement.source)
    read: set[str] = set()
    bound: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (read if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            bound.add(node.name)
    first = tree.body[0]
    if isinstance(first, ast.AugAssign):
        read |= bound
    # `y = f(x)` and `print(x)` leave x alone, by convention. Any other statement may not.
    prints = statement.source.startswith("print(")
    pure = prints or (isinstance(first, ast.Assign) and bound)
    return Names(
        frozenset(read),
        frozenset(bound),
        frozenset(() if pure else read),
        len(tree.body) == 1 and isinstance(first, ast.Expr) and not prints,
    )
