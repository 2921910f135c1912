"""Failures of the computer, which must not pass for a program's."""

import errno
import shutil
import tempfile

from solvers.messages import InputError

_LEAST_ROOM = 64 << 10  # bytes


def as_input_error(error: OSError) -> InputError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return InputError("output.disk_full")
    return InputError("output.failed", cause=str(error))


def require_room() -> None:
    """A program's output goes to a temporary file. On a full disk it is lost, or the program crashes."""
    if shutil.disk_usage(tempfile.gettempdir()).free < _LEAST_ROOM:
        raise InputError("output.disk_full")
