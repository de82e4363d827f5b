"""Findings that are true of `help()`, and not of the docs site. They are minor, and say so."""

from harness.audit.audited import AuditedApi
from harness.docs.published import is_rebuilt, site_drops, site_renames

NAME = "in help() only, as MindSpore's docs build corrects the name"
NAME_CAUSE = "examples in mindspore.mint use a name that only the docs build corrects"
PLATFORM = "in help() only, as MindSpore's docs build lists Ascend alone for mint"
PLATFORM_CAUSE = "docstrings in mindspore.mint list a platform that only the docs build removes"


def lists(audited: AuditedApi, device: str) -> bool:
    """Whether only the docstring lists the device."""
    return _is_rebuilt(audited) and site_drops(device)


def uses_name(audited: AuditedApi, source: str) -> bool:
    """Whether only the docstring has the statement as it stands."""
    api = audited.api
    return _is_rebuilt(audited) and site_renames(api.name, api.docstring, source)


def _is_rebuilt(audited: AuditedApi) -> bool:
    return audited.page is None and is_rebuilt([audited.api.name, *audited.api.aliases])
