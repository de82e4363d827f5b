"""Stands in for the person who finishes a draft."""

import json
import re


def finish(draft):
    """Accept each guess, and put something harmless in place of every other mark."""
    draft = re.sub(r'"TODO check: .*"', lambda m: json.loads(m[0]).partition(": ")[2], draft)
    for mark, decision in (
        (r"(says|summary): .?TODO.*", r"\1: Decided."),
        (r"expect: .?TODO.*", "expect: {sums_to: 1}"),
        (r"url: TODO[^}]*", 'url: "https://example.org/page"'),
        (r"with: TODO[^}]*", "with: {}"),
        (r".?TODO give its call.*", " null"),
        (r'"TODO[^"]*"|TODO.*', "decided"),
    ):
        draft = re.sub(mark, decision, draft)
    return draft
