"""Keeps an example off the network and out of the user's folders.

It guards against accidents in documentation, and is no defence against hostile code.
"""

from __future__ import annotations

import ctypes
import errno
import os
import socket
import struct
import sys
import tempfile
from typing import Any

_FORBIDDEN = {
    **dict.fromkeys(
        ("socket.connect", "socket.sendto", "socket.sendmsg", "socket.getaddrinfo"), "the network"
    ),
    **dict.fromkeys(
        ("socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo"), "the network"
    ),
    **dict.fromkeys(
        ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.fork", "os.forkpty"),
        "another process",
    ),
}
_SOCKET_SYSCALL = {"x86_64": 41, "aarch64": 198}
_PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _SECCOMP_MODE_FILTER = 22, 38, 2

# What the code in this process was refused. Kept here because libraries catch the error and retry.
refusals: list[str] = []
_folder: list[str] = []


class Refused(BaseException):
    """The sandbox denied something that the code asked for.

    It is not an Exception, so that a download loop does not swallow it and try again.
    """


def isolate() -> None:
    """Confine the rest of this process to a new folder, and keep it off the network.

    The runner removes the folder above the new one.
    """
    if not _folder:
        _folder.append(tempfile.mkdtemp(dir="."))
        home = os.path.realpath(_folder[0])
        os.chdir(home)
        os.environ.update(HOME=home, TMPDIR=home, XDG_CACHE_HOME=home, MPLBACKEND="Agg")
        tempfile.tempdir = home
        _filter_sockets()
        sys.addaudithook(_refuse)


def _refuse(event: str, arguments: tuple[Any, ...]) -> None:
    what = _FORBIDDEN.get(event)
    if event == "socket.__new__" and arguments[1] not in (socket.AF_UNIX, -1):
        # Importing urllib3 opens a socket to probe for IPv6, and expects OSError at worst.
        refusals.append("the network")
        raise PermissionError(errno.EACCES, "doc examples may not use the network")
    if what:
        refusals.append(what)
        raise Refused(what)


def _filter_sockets() -> None:
    """Has the kernel refuse all but local sockets, which stops native code too."""
    number = _SOCKET_SYSCALL.get(os.uname().machine)
    if number is None:
        return
    load, jump_if_equal, give = 0x20, 0x15, 0x06
    program = [
        (load, 0, 0, 0),  # the system call's number
        (jump_if_equal, 0, 3, number),
        (load, 0, 0, 16),  # its first argument
        (jump_if_equal, 1, 0, socket.AF_UNIX),
        (give, 0, 0, 0x00050000 | errno.EACCES),
        (give, 0, 0, 0x7FFF0000),  # allow
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in program))
    header = struct.pack("HP", len(program), ctypes.addressof(code))
    prctl, word = ctypes.CDLL(None).prctl, ctypes.c_ulong
    prctl(_PR_SET_NO_NEW_PRIVS, word(1), word(0), word(0), word(0))
    prctl(_PR_SET_SECCOMP, word(_SECCOMP_MODE_FILTER), header, word(0), word(0))
