"""What Sphinx's directives define and refer to, whether in reStructuredText or in MyST."""

import re
from dataclasses import dataclass, field

from harness.docs.model import Line
from harness.docs.references import Kind, Label, Markup, Reference, normal_label, split_title

_CODE = {"code-block", "code", "sourcecode", "code-cell"}
_PYTHON = {"doctest", "testcode", "testsetup", "testcleanup", "ipython", "plot", "jupyter-execute"}
_NOT_MARKUP = {
    *("math", "raw", "toctree", "autosummary", "testoutput", "productionlist", "index", "meta"),
    *("graphviz", "graph", "digraph", "mermaid", "uml", "tikz", "jinja", "bibliography"),
}
_FILES: dict[str, Kind] = {
    "include": "include",
    "literalinclude": "file",
    "image": "image",
    "figure": "image",
}
_TABLES = {"table", "csv-table", "list-table"}
_ADMONITIONS = {
    *("note", "warning", "tip", "hint", "important", "caution", "attention", "danger", "error"),
    *("seealso", "admonition"),
}
_UNTITLED = {
    *_ADMONITIONS,
    *("image", "math", "topic", "sidebar", "parsed-literal", "py:function", "py:class"),
}
_OPTION = re.compile(r":([\w-]{1,40}):(?: +(.*))?")


@dataclass
class Directive:
    name: str
    argument: str
    line: int
    options: dict[str, Line] = field(default_factory=dict)  # each line holds the value only
    content: list[Line] = field(default_factory=list)

    def take_options(self) -> None:
        """Move the `:key: value` lines at the start of the content to `options`."""
        taken = indent = 0
        for line in self.content:
            if match := _OPTION.fullmatch(line.text):
                self.options[match[1]], indent = line._replace(text=match[2] or ""), line.indent
            elif not taken or line.indent <= indent:
                break
            taken += 1
        self.content = self.content[taken:]

    @property
    def language(self) -> str | None:
        """The language of its content, or None where that is markup."""
        if self.name in _CODE:
            return self.argument.lower()
        if self.name in _PYTHON:
            return "python"
        return self.name if self.name in _NOT_MARKUP else None

    @property
    def is_titled(self) -> bool:
        """Whether a reference to it has a title to show. An unknown directive may have one."""
        if self.name in _CODE or self.name in ("literalinclude", "toctree"):
            return "caption" in self.options
        if self.name in _TABLES:
            return bool(self.argument)
        if self.name == "figure":
            return any(line.text for line in self.content)
        return self.name not in _UNTITLED

    def add_to(self, markup: Markup) -> None:
        """Note all that it defines and refers to, except in content that is markup."""
        name, options = self.name, self.options
        if "name" in options:
            markup.labels.append(Label(options["name"].text, self.is_titled))
        if name in _FILES and not self.argument.startswith("<"):  # <x> comes with docutils
            kind = "file" if options.keys() & {"literal", "code"} else _FILES[name]
            self._add_file(markup, kind, self.argument, self.line)
        elif name in ("raw", "csv-table") and "file" in options:
            self._add_file(markup, "file", options["file"].text, options["file"].number)
        elif name == "toctree":
            self._add_entries(markup)
        elif name == "raw":
            markup.add_html(" ".join(line.text for line in self.content))
        elif name == "math":
            markup.equations |= {options[key].text for key in ("label", "name") if key in options}
        elif name == "glossary":
            terms = (line.text.partition(" : ")[0].strip("`*") for line in self.content)
            markup.terms.update(map(normal_label, terms))
        elif name.startswith(("auto", "doxygen")) or name.endswith("autosummary"):
            markup.has_autodoc = True
            markup.stub_folders |= {options["toctree"].text} if "toctree" in options else set()
        elif name not in _ADMONITIONS and name not in _CODE:
            others = [options[key].text for key in ("module", "canonical") if key in options]
            names = " ".join([self.argument.partition("(")[0], *others])
            markup.objects.update(re.findall(r"[\w-]+", names))

    def _add_file(self, markup: Markup, kind: Kind, path: str, line: int) -> None:
        if path and not re.match(r"[A-Za-z][\w+.-]*:|//", path):
            markup.links.append(Reference(kind, path, line))

    def _add_entries(self, markup: Markup) -> None:
        for line in self.content:
            title, target = split_title(line.text)
            if target and target != "self" and "://" not in target:
                is_glob = "glob" in self.options and not title and re.search(r"[*?\[]", target)
                kind: Kind = "glob" if is_glob else "toctree"
                markup.links.append(Reference(kind, target, line.number))
