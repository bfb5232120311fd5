"""The limit on open files, which a shell often sets as low as 256."""

import resource
from contextlib import suppress

# macOS calls its hard limit infinite, but may refuse more than this.
_MACOS_MOST = 10_240


def allow_open_files(wanted: int) -> int:
    """Raise the limit of this process and its children. Returns how many of `wanted` it got."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    for limit in (most, min(most, _MACOS_MOST)):
        if limit > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                return limit
    return soft
