"""Guard zones around tensor buffers. Repro scripts embed `guard_buffers`, so it stands alone."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Callable

# glibc 2.34 moved the allocator hooks here.
HOOK_LIBRARY = "libc_malloc_debug.so.0"


def guard_buffers() -> Callable[[], None] | None:
    """Pad aligned allocations, which hold tensors. The result aborts if the padding changed."""
    libc = ctypes.CDLL(None)
    pointer, size_t, zone = ctypes.c_void_p, ctypes.c_size_t, b"\xa5" * 2048
    libc.malloc.restype, libc.malloc.argtypes = pointer, [size_t]
    libc.dlvsym.restype, libc.dlvsym.argtypes = pointer, [pointer, ctypes.c_char_p, ctypes.c_char_p]
    libc.memcmp.argtypes = [pointer, ctypes.c_char_p, size_t]
    version = b"GLIBC_2.17" if os.uname().machine == "aarch64" else b"GLIBC_2.2.5"
    hooks = [libc.dlvsym(None, name, version) for name in (b"__memalign_hook", b"__free_hook")]
    if not all(hooks):
        return None
    buffers, free, end = [], 0, 0

    def allocate(alignment: int, size: int, caller: int) -> int | None:
        nonlocal free, end
        needed = size + alignment + 2 * len(zone)
        if free + needed > end:
            length = max(needed, 2**24)
            if not (block := length < 2**48 and libc.malloc(length)):
                return None
            free, end = block, block + length
            libc.madvise(pointer(block & -4096), size_t(length), 14)  # huge pages fault less often
            ctypes.memset(block, zone[0], len(zone))
        start = (free + len(zone) + alignment - 1) // alignment * alignment
        # Neighbours share a zone. Filling it again would cover up a write that it has caught.
        ctypes.memset(free + len(zone), zone[0], start + size - free)
        free = start + size
        buffers.append((start, size))
        return start

    callback = ctypes.CFUNCTYPE(pointer, size_t, size_t, pointer)(allocate)
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(callback))  # C keeps calling it until exit
    # Nothing is freed from here on, so a temporary's padding is still there to check.
    pointer.from_address(hooks[1]).value = ctypes.cast(libc.labs, pointer).value
    pointer.from_address(hooks[0]).value = ctypes.cast(callback, pointer).value

    def check() -> None:
        while buffers:
            start, size = buffers.pop()
            for padding in (start - len(zone), start + size):
                if libc.memcmp(padding, zone, len(zone)):
                    os.write(2, b"wrote outside a tensor's buffer\n")
                    os.abort()

    return check
