"""Stands in for the person who finishes a draft."""

import json
import re


def finish(draft):
    """Accept each guess, and put something harmless in place of every other mark."""
    draft = re.sub(r'"TODO check: .*"', lambda m: json.loads(m[0]).partition(": ")[2], draft)
    for mark, decision in (
        (r"(says|summary): .?TODO.*", r"\1: Decided."),
        (r"(?m)^    (formula|inputs|defaults|excludes):.*\n(      .*\n)*", ""),
        (r"(?m)^(  \S+: \{)(takes:)", r"\1computed: false, expect: {sums_to: 1}, \2"),
        (
            r"(?m)^(    takes:.*\n)(?!.*\n    expect)",
            r"\1    computed: false\n    expect: {sums_to: 1}\n",
        ),
        (r"(with: \{\w+): TODO give a value\}", r"\1: 1}"),
        (r"expect: .?TODO.*", "expect: {sums_to: 1}"),
        (r"url: TODO[^}]*", 'url: "https://example.org/page"'),
        (r"with: TODO[^}]*", "with: {}"),
        (r".?TODO give its call.*", " null"),
        (r'"TODO[^"]*"|TODO.*', "decided"),
    ):
        draft = re.sub(mark, decision, draft)
    return draft
