"""A file that the user has named."""

from pathlib import Path

from solvers.messages import InputError


def bytes_of(name: str | Path, most: int = -1, if_missing: InputError | None = None) -> bytes:
    """Raises InputError."""
    try:
        with Path(name).open("rb") as file:
            return file.read(most)
    except FileNotFoundError:
        raise if_missing or InputError("cli.error.no_file", name=str(name)) from None
    except OSError as error:
        raise unreadable(name, error) from None


def unreadable(name: str | Path, error: OSError) -> InputError:
    return InputError("cli.error.unreadable", name=str(name)[:200], cause=error.strerror)
