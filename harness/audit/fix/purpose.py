"""Tells where a page names an old API on purpose, so that a new name would make it wrong."""

import re
from bisect import bisect_right
from functools import cached_property

from harness.audit.fix.migrations import migration_columns
from harness.audit.fix.page_text import PageText, Span

_HISTORY = (
    r"(?<![a-z])(?:releases?|release.?notes?|change.?logs?|changes|news|what.?s.?new|history"
    r"|upgrad[a-z]+|migrat[a-z]+|deprecat[a-z]+|legacy|old|older|compatibility)(?![a-z])"
    r"|迁移|升级|更新说明|更新日志|变更|发布说明|发版|版本说明|旧|兼容"
)
_PROPOSALS = re.compile(r"(?:^|/)(?:designs?|rfcs?|proposals?|[np]eps?|archived?|设计文档)/")
# These words count anywhere in a paragraph.
_PAST = (
    r"\b(?:deprecated|renamed|obsolete|formerly|used to be|was called|legacy|superseded|misspel\w+"
    r"|(?:was|were|been|is|are) (?:removed|replaced|dropped)|old(?:er)? (?:apis?|names?|code|way)"
    r"|(?:earlier|previous|prior|old|older) (?:versions?|releases?|names?)|typo|before:)(?!\w)"
    r"|废弃|弃用|已移除|被移除|已删除|更名|改名|重命名|旧|老版本|之前的?版本|错误写法|拼写"
)
# These have everyday uses too, so they count only in the name's own sentence.
_PERHAPS_PAST = re.compile(
    r"(?i)\b(?:removed|no longer|replac(?:e|ed|es|ement)|previously|old|older|moved|became|is now"
    r"|are now|not exist|gone)\b|移除|不再|原先|原来|原有|替换|替代|取代|改为|迁移|升级|不存在"
    r"|\b(?:in|before|until) \d+\.\d+\b|\d\.\d+ ?[的中]"
)
_SENTENCE_END = re.compile(r"[。！？]|[.!?](?=\s)")
_VERSION = r"(?:\bversion|\bv|版本|飞桨|{0}) ?\d+\.[\dx]|\b\d+\.x\b|\d\.\d+ ?(?:版本|[之以]前)"
_BEFORE = re.compile(r"(?im)(?:^|#)\W*(?:before\W*$|wrong|bad|incorrect|修改前|之前|原写法|错误)")
_DENIED = re.compile(
    r"(?i)(?:instead of|rather than|\bnot|n't|never|alias(?:es)?:?"
    r"|而不是|而非|不要|不是|请勿|别名[:：]?)"
    r"(?: use| call| write|使用|写成?|调用)?[\s`*]*(?::\w+:`|\{\w+\}`)?$"
)
_LEAD_IN_LINES = 6


class Purposes:
    def __init__(self, page: PageText, package: str) -> None:
        self._page = page
        self._title = page.lines[page.titles[0]].text if page.titles else ""
        version = _VERSION.format(re.escape(package))
        self._history = re.compile(rf"(?i){_HISTORY}|{version}|^\W*\d+\.\d+\.\d+\W*$")
        self._past = re.compile(rf"(?i){_PAST}|{version}")

    def why_kept(self, span: Span, new: str, namespace: str | None, respelled: bool) -> str | None:
        """Why the old name or label at a span has to stay, if it has to.

        `namespace` is the own name of the removed module that it was in.
        """
        page = self._page
        at = page.line_at(span.start)
        if self._why_page_is_kept:
            return self._why_page_is_kept
        table = page.tables.get(at)
        if table and migration_columns(table):
            return "it is in a migration table"
        heads = " ".join([self._title, *(table.rows[0].cells if table else ())])
        if namespace and re.search(rf"(?i)(?<![a-z.]){re.escape(namespace)}(?![a-z.])", heads):
            return f"the page or its table is about `{namespace}` itself"
        if above := bisect_right(page.titles, at):
            section = _prose(page.lines[page.titles[above - 1]].text)
            if any(words.search(section) for words in (self._history, self._past, _BEFORE)):
                return "its section is about an old version or a migration"
        if self._speaks_of_the_past(at, span):
            return "the text around it speaks of an old or a wrong name"
        # A slip beside the right spelling is still a slip, unless one line sets them side by side.
        beside = page.near(range(at, at + 1) if respelled else self._compared_with(at), span)
        if not (respelled and at in page.listings) and _has_word(" ".join(beside), new):
            return "the new name stands beside it, so the two are being compared"
        return None

    @cached_property
    def _why_page_is_kept(self) -> str | None:
        path = self._page.path.lower()
        if re.search(_HISTORY, path) or self._history.search(_prose(self._title)):
            return "the page is about an old version or a migration"
        if _PROPOSALS.search(path):
            return "the page records a design, whose names need not be today's"
        return None

    def _speaks_of_the_past(self, at: int, span: Span) -> bool:
        """Go by a name's paragraph, or its listing's comments, and the text that leads in."""
        before, after = self._page.near(self._page.block(at), span)
        lead_in = self._lead_in(at)
        if at in self._page.listings:
            words = sentence = _prose("\n".join([*re.findall("#.*", before + after), lead_in]))
        else:
            words = _prose(f"{before} {after}\n{lead_in}")
            sentence = _prose(f"{_SENTENCE_END.split(before)[-1]} {_SENTENCE_END.split(after)[0]}")
        return bool(
            self._past.search(words)
            or _BEFORE.search(words)
            or _PERHAPS_PAST.search(sentence)
            or _DENIED.search(before[-40:])
        )

    def _lead_in(self, at: int) -> str:
        """The paragraph above a listing, or one that ends in a colon above other text."""
        page = self._page
        above = page.lines_above(page.block(at).start, _LEAD_IN_LINES)
        lead = next((n for n in above if not page.lines[n].text.startswith(("```", "..", ":"))), -1)
        if lead < 0 or lead in page.listings:
            return ""
        if at not in page.listings and not page.lines[lead].text.endswith((":", "：")):
            return ""
        end = page.spans[lead].end
        return page.near(page.paragraph(lead), Span(end, end))[0]

    def _compared_with(self, at: int) -> range:
        """A line's paragraph, or its listing and the one that follows closely."""
        page = self._page
        block = page.block(at)
        if at not in page.listings:
            return block
        below = range(block.stop, block.stop + 2 * _LEAD_IN_LINES)
        following = next((page.listings[n] for n in below if n in page.listings), block)
        return range(block.start, following.stop)


def _prose(text: str) -> str:
    """Text without its addresses, labels and dotted names, whose words are not the author's."""
    return re.sub(r"https?://[!-~]+|(?<![\w.])[A-Za-z]+(?:[._][A-Za-z]\w*)+", " ", text, flags=re.A)


def _has_word(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<![\w.]){re.escape(name)}(?!\w|\.\w)", text, re.ASCII))
