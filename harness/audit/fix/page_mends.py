"""Turns the successors of a page's dead references into edits, where the place allows it."""

import re
from collections.abc import Callable, Collection, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property

from harness.audit.fix.calls import PageCall, call_at, misfit
from harness.audit.fix.installed import own_name
from harness.audit.fix.label_successors import LabelSuccessors
from harness.audit.fix.mend import Mend
from harness.audit.fix.mentions import Import, Mention, find_mentions
from harness.audit.fix.page_text import Edit, Link, PageText, Span
from harness.audit.fix.purpose import Purposes
from harness.audit.fix.successors import Clues, Successor, Successors, links_to
from harness.docs.references import normal_label
from harness.docs.sections import directive
from harness.model.finding import Suggestion
from harness.worker.adapters import BUILT_IN

_DEFINES = re.compile(r"(?:py:)?(?:auto)?(?:function|class|\w*method|module|property|decorator)")


@dataclass(frozen=True)
class Evidence:
    """What all the pages of a tree share."""

    names: Successors
    labels: LabelSuccessors
    dropped: Collection[str]  # removed namespaces, at which a page may start a name
    covers: Callable[[str], bool]  # whether the user wants a name dealt with
    is_dead: Callable[[str, str, bool], bool]  # for a page, a label, and a link without text


class PageMends:
    def __init__(self, page: PageText, evidence: Evidence) -> None:
        self.page, self._evidence = page, evidence
        self._installed = evidence.names.installed
        self._package = self._installed.package
        self._mentions, self._imports = find_mentions(page, self._package, evidence.dropped)
        self._purposes = Purposes(page, self._package)
        self._mends: dict[Span, Mend] = {}
        self._other_mends: list[Mend] = []
        self._by_line: dict[int, list[Mention | Import]] = {}
        self._calls: dict[str, set[PageCall]] = {}
        places: list[Mention | Import] = [*self._imports, *self._mentions]
        for place in places:
            self._by_line.setdefault(place.at, []).append(place)
        for mention in self._mentions:
            if call := call_at(page.text, mention.span.end):
                self._calls.setdefault(mention.name, set()).add(call)

    def unreported_names(self) -> Iterator[str]:
        """The names that may be dead without a finding of their own."""
        yield from (item.target for item in self._imports)
        yield from (mention.name for mention in self._mentions if mention.written != mention.name)

    def of_finding(self, line: int, target: str) -> Mend:
        """Plan the mends of a dead name or label in a line, and return the first.

        Labels come first, since the text of a link depends on its target.
        """
        found = list(self._of_label(line - 1, target)) or list(self._of_name(line - 1, target))
        if found:
            return found[0]
        is_name = self._installed.owns(target)
        successor = self._evidence.names.of(target, Clues()) if is_name else None
        mend = Mend(line, target, None, "no successor is known")
        if successor and successor.new:
            mend.new, mend.why = successor.new, "the line does not spell the name out"
        self._other_mends.append(mend)
        return mend

    def of_suggestion(self, line: int, suggestion: Suggestion) -> Mend:
        """Plan the mend that another check suggests, such as of a misspelled parameter."""
        mend = Mend(line, suggestion.old, suggestion.new, suggestion.why, suggestion.verified)
        word = re.compile(rf"(?<!\w){re.escape(suggestion.old)}(?!\w)", re.ASCII)
        lines = self.page.spans[line - 1 : line]
        found = [match for span in lines for match in word.finditer(self.page.text, *span)]
        if len(found) != 1:
            mend.leave(f"the line does not hold `{suggestion.old}` exactly once")
        if mend.verified:
            mend.edits = [Edit(Span(*found[0].span()), suggestion.new)]
        self._other_mends.append(mend)
        return mend

    def finish(self) -> list[Mend]:
        """All the mends, with those of short names such as `fluid.layers.fc`."""
        for mention in self._mentions:
            is_short = not mention.through and mention.written != mention.name
            if is_short and self._is_wanted(mention.name):
                mend = self._of_mention(mention)
                if not mention.is_code:
                    # Neither a line nor a name is to end up in both the short and the full style.
                    mend.ties |= {mention.at, mention.name}
        return sorted([*self._mends.values(), *self._other_mends], key=lambda mend: mend.line)

    def _is_wanted(self, name: str) -> bool:
        return self._evidence.covers(name) and bool(self._installed.dead_prefix(name))

    def _clues(self, name: str, span: Span, link: Link | None = None) -> Clues:
        page = self.page
        nearby = " ".join(page.near(page.block(page.line_at(span.start)), span))
        target = page[link.target] if link else ""
        return Clues(self._calls.get(name, set()), page.literals, nearby, target)

    def _start(self, span: Span, old: str, name: str, successor: Successor) -> Mend:
        """A mend without edits yet, already left if the page means the old name."""
        at = self.page.line_at(span.start)
        mend = Mend(at + 1, old, successor.new, successor.why, successor.verified)
        if successor.new and successor.verified:
            gone = (word for word in re.split("[._]", name) if word in self._evidence.dropped)
            why = self._purposes.why_kept(
                span, successor.new, next(gone, None), successor.respelled
            )
            if why:
                mend.leave(why)
        self._mends[span] = mend
        return mend

    # Labels and links

    def _of_label(self, at: int, label: str) -> Iterator[Mend]:
        for link in self.page.links.get(at, ()):
            span = link.target._replace(
                start=link.target.start + (self.page[link.target][:1] == "#")
            )
            if normal_label(self.page[span]) == normal_label(label):
                yield self._mends.get(span) or self._mend_label(link, span)

    def _mend_label(self, link: Link, span: Span) -> Mend:
        label = self.page[span]
        successor = self._evidence.labels.of(label, lambda name: self._clues(name, span))
        mend = self._start(span, label, label, successor)
        if mend.new is None or not mend.verified:
            return mend
        mend.edits = [Edit(span, mend.new)]
        mend.ties.add(link)
        is_bare = not self.page[link.text]
        if self._evidence.labels.is_written(mend.new) and self._evidence.is_dead(
            self.page.path, mend.new, is_bare
        ):
            mend.leave("the new label has no title to show, or is not in this page's site")
        if "\n" in label or "\r" in label:
            mend.leave("the label runs over two lines")
        text = self.page[link.text].strip("`* ").removesuffix("()").replace("\\", "")
        if inside := next(self._mentions_in(link.text), None):
            if self._is_wanted(inside.name):
                self._of_mention(inside)
            elif successor.api and own_name(inside.name) != own_name(successor.api):
                mend.leave(f"the link's text says {text}")
        elif successor.api and re.fullmatch(r"[\w.]+", text, re.ASCII):
            is_old_name = label.lower().endswith(f"_{own_name(text).lower()}")
            is_new_name = f".{successor.api}".lower().endswith(f".{text.lower()}")
            if (is_old_name or "." in text) and not is_new_name:
                mend.leave(f"the link's text says {text}")
        return mend

    def _mentions_in(self, span: Span) -> Iterator[Mention]:
        lines = range(self.page.line_at(span.start), self.page.line_at(span.end) + 1)
        for place in (place for at in lines for place in self._by_line.get(at, ())):
            if isinstance(place, Mention) and span.start <= place.span.start < span.end:
                yield place

    def _link_around(self, mention: Mention) -> Link | None:
        links = () if mention.is_code else self.page.links.get(mention.at, ())
        start = mention.span.start
        return next((x for x in links if any(s.start <= start < s.end for s in x)), None)

    def _check_link(self, mention: Mention, link: Link, mend: Mend, new: str) -> None:
        """Leave a name in a link unless the link's other half agrees with the new one."""
        mend.ties.add(link)
        page = self.page
        if link.text.start <= mention.span.start < link.text.end:
            target = page[link.target]
            label = self._mends.get(link.target)
            if label and label.new:
                target = label.new
            is_mended_too = target.lstrip("~") == mention.written
            if not is_mended_too and not links_to(target, new):
                mend.leave(f"the link leads to {page[link.target]}, which does not spell {new}")
        elif page[link.target].lstrip("~") != page[mention.span]:
            mend.leave("it is part of an address")
        elif own_name(new) != own_name(mention.name):
            text = page[link.text]
            if own_name(mention.name) in text and text != mention.written:
                mend.leave(f"the link's text says {text}")

    # Dotted names

    def _of_name(self, at: int, name: str) -> Iterator[Mend]:
        for place in self._by_line.get(at, ()):
            if isinstance(place, Import):
                if name in (place.target, self.page[place.module or place.name]):
                    yield self._of_import(place)
            elif name in (place.name, place.written):
                if place.through and self._installed.dead_prefix(place.through.target):
                    self._of_import(place.through)
                yield self._of_mention(place)

    def _of_mention(self, mention: Mention, has_package: bool = False) -> Mend:
        if known := self._mends.get(mention.span):
            return known
        link = self._link_around(mention)
        successor = self._evidence.names.of(
            mention.name, self._clues(mention.name, mention.span, link)
        )
        mend = self._start(mention.span, mention.written, mention.name, successor)
        mend.ties |= self._ties(mention)
        if successor.new is None:
            return mend
        spelled = self._spelled(mention, successor.new, has_package)
        mend.new = spelled or successor.new
        if mend.verified:
            mend.edits = [Edit(mention.span, self._escaped(mention, mend.new))]
        if spelled is None:
            mend.leave(f"the listing would need `import {self._package}`")
        if why := self._why_unfit(mention, successor.new, successor):
            mend.leave(why)
        if link:
            self._check_link(mention, link, mend, successor.new)
        return mend

    def _ties(self, place: Mention | Import) -> set[Hashable]:
        is_code = isinstance(place, Import) or place.is_code
        return {self.page.listings[place.at]} if is_code else set()

    def _spelled(self, mention: Mention, new: str, has_package: bool) -> str | None:
        """How the new name can be written in the place of a mention, given the imports."""
        through = mention.through
        if through and new.startswith(f"{through.target}."):
            return through.local + new.removeprefix(through.target)
        if mention.written == mention.name or not mention.is_code or has_package:
            return new
        return new if self._imports_package(mention.at) else None

    def _imports_package(self, at: int) -> bool:
        """Whether the line's listing binds the package's own name above it."""
        first = self._package_imports.get(self.page.listings[at])
        return first is not None and first < at

    @cached_property
    def _package_imports(self) -> dict[range, int]:
        """The first line of each listing that imports the package."""
        return {
            self.page.listings[item.at]: item.at
            for item in reversed(self._imports)
            if item.local == self._package and not self._installed.dead_prefix(item.target)
        }

    def _escaped(self, mention: Mention, new: str) -> str:
        if "\\" in self.page[mention.span]:
            return new.replace("_", "\\_")
        before = self.page.near(range(mention.at, mention.at + 1), mention.span)[0][-40:]
        is_bare = mention.at not in self.page.listings and not re.search(
            r"`[^`\s]*$|[<\[]$", before
        )
        # In reStructuredText, a bare word that ends in `_` is a link.
        return f"{new[:-1]}\\_" if is_bare and new[-1] == "_" and not self.page.markdown else new

    def _why_unfit(self, mention: Mention, new: str, successor: Successor) -> str | None:
        page, through = self.page, mention.through
        kind = (directive(page.lines[mention.at]) or ("",))[0]
        if _DEFINES.fullmatch(kind):
            return "the page documents this API, so its label, title and text need a look too"
        if through and through.at not in page.listings[mention.at] and self._shows_other_frameworks:
            return f"its listing does not import `{through.local}`, which may be another library's"
        call, api = call_at(page.text, mention.span.end), self._installed.api(new)
        has_arguments = call not in (None, PageCall())
        if (mention.is_code or has_arguments) and not successor.same_arguments:
            return f"{successor.why}, but marks it as no drop-in replacement for code"
        if call and api and (mention.is_code or (has_arguments and call.readable)):
            return misfit(call, api, strict=not successor.respelled)
        return None

    @cached_property
    def _shows_other_frameworks(self) -> bool:
        others = {*BUILT_IN, "tensorflow", "keras", "jax"} - {self._package, "numpy"}
        return any(f"{other}." in self.page.text for other in others)

    # Imports

    def _of_import(self, item: Import) -> Mend:
        """Mend a dead import together with all its uses."""
        if known := self._mends.get(item.name):
            return known
        successor = self._evidence.names.of(item.target, self._clues(item.target, item.name))
        mend = self._start(item.name, item.target, item.target, successor)
        uses = item.uses
        if item.local == self._package:
            uses = [m for m in self._code_below(item) if f"{m.name}.".startswith(f"{item.target}.")]
        new = successor.new
        if new and all(self._follows(use, item, new) for use in uses):
            self._redirect(item, mend, new, successor)
            followers = [self._follower(use, item, new, successor) for use in item.uses]
        else:
            followers = self._spell_out(item, mend, uses) if uses else []
        for one in (mend, *followers):
            one.ties.add(item)
        mend.ties |= self._ties(item)
        return mend

    def _code_below(self, item: Import) -> Iterator[Mention]:
        lines = range(item.at + 1, self.page.listings[item.at].stop)
        places = (place for at in lines for place in self._by_line.get(at, ()))
        return (place for place in places if isinstance(place, Mention) and place.is_code)

    def _follows(self, use: Mention, item: Import, new: str) -> bool:
        """Whether a use finds its own successor once the import leads to `new`."""
        expected = new + use.name.removeprefix(item.target)
        stated = self._evidence.names.stated(use.name, self._clues(use.name, use.span))
        return bool(self._installed.api(expected)) and (not stated or stated.new == expected)

    def _redirect(self, item: Import, mend: Mend, new: str, successor: Successor) -> None:
        """Make the import lead to its successor."""
        module, _, own = new.rpartition(".")
        api = self._installed.api(new)
        if item.module is None:
            edits = [Edit(item.name, new)]
            if api and api.callable:
                mend.leave(f"{new} is no module")
        else:
            edits = [Edit(item.name, own)]
            if module != self.page[item.module]:
                edits.append(Edit(item.module, module))
                if not item.is_alone:
                    mend.leave("its statement imports other names too")
        if mend.verified:
            mend.edits = edits

    def _follower(self, use: Mention, item: Import, new: str, successor: Successor) -> Mend:
        """The mend of a use whose import is redirected. It may need no edit."""
        local = item.local if item.has_alias else own_name(new)
        written = local + use.written.removeprefix(item.local)
        mend = Mend(use.at + 1, use.written, written, successor.why, True, ties=self._ties(use))
        if written != use.written:
            mend.edits = [Edit(use.span, written)]
        if why := self._why_unfit(use, new + use.name.removeprefix(item.target), successor):
            mend.leave(why)
        self._mends[use.span] = mend
        return mend

    def _spell_out(self, item: Import, mend: Mend, uses: list[Mention]) -> list[Mend]:
        """Write each use in full, and import the package in the place of the dead module."""
        page, package = self.page, self._package
        followers = [self._of_mention(use, has_package=True) for use in uses]
        if left := next((one for one in followers if not one.verified), None):
            mend.verified, mend.new = False, None
            mend.why = f"its use on line {left.line} cannot be mended"
            return followers
        why = "each of its uses has a successor"
        mend.new, mend.why, mend.verified = package, why, True
        mend.edits = [Edit(item.statement, f"import {package}")]
        is_whole_line = page[page.spans[item.at]].split(">>>")[-1].strip() == page[item.statement]
        if is_whole_line and page.listings[item.at] in self._package_imports:
            first_use = min(use.at for use in uses)
            if self._package_imports[page.listings[item.at]] < first_use:
                line = Span(page.spans[item.at].start, page.spans[item.at + 1].start)
                mend.edits = [Edit(line, "")]
        if not item.is_alone:
            mend.leave("its statement imports other names too")
        return followers
