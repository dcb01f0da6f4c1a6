"""Which file a game in the terminal is saved to."""

from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

from .._base.errors import ByzantiumError, InvalidData
from ._files import refuse_to_overwrite, unused_path
from ._history import History


class SaveFile:
    """The file that the players chose, or a provisional one until they do.

    The provisional file keeps the game if the process ends without warning, as it does when its
    window is closed on Windows. It is removed if the game is played to its end, and left to
    another terminal that has resumed from it and saved there.
    """

    def __init__(self, history: History, path: Path | None) -> None:
        self._history = history
        self._chosen = path
        self._provisional: Path | None = None
        self._stamps = {path: _stamp(path)} if path else {}

    def autosave(self) -> None:
        if self._chosen:
            self._write(self._chosen)
            return
        path = self._own_provisional() or self._unused_path(Path())
        with suppress(ByzantiumError):  # Nobody asked for this file, and `close` tries elsewhere.
            self._write(path)
            self._provisional = path

    def save(self, path: Path | None = None) -> Path:
        """Save to `path`, or to the game's own file, or to a new one in this folder."""
        current = self._chosen or self._own_provisional()
        if path and path != current:
            refuse_to_overwrite(path)
        path = path or current or self._unused_path(Path())
        self._write(path)
        if path != self._provisional:
            self._remove_provisional()
        self._chosen, self._provisional = path, None
        return path

    def close(self) -> Path | None:
        """Save for the last time, and return where. A finished game with no file is not kept.

        If the chosen file cannot be written, the error says where the game was saved instead.
        """
        if not self._chosen and self._history.result:
            self._remove_provisional()
            return None
        chosen = self._chosen
        try:
            return self.save()
        except ByzantiumError as error:
            spare = self.save(self._unused_path(Path(gettempdir())))
            if chosen:
                raise InvalidData(f"{error}. The game was saved to {spare} instead.") from None
            return spare

    def _write(self, path: Path) -> None:
        """Save, unless that would destroy what another terminal has saved there meanwhile."""
        if self._has_changed(path):
            raise InvalidData(f"{path}: another program has changed it")
        try:
            self._history.save(path)
        finally:  # Ctrl-C may come just after the file is replaced.
            self._stamps[path] = _stamp(path)

    def _has_changed(self, path: Path) -> bool:
        """Whether there is a file at `path` that is not as this game left it."""
        return _stamp(path) not in (None, self._stamps.get(path))

    def _own_provisional(self) -> Path | None:
        path = self._provisional
        return path if path and not self._has_changed(path) else None

    def _remove_provisional(self) -> None:
        if path := self._own_provisional():
            with suppress(OSError):
                path.unlink()

    def _unused_path(self, folder: Path) -> Path:
        return unused_path(folder, self._history.game.ID, ".json")


def _stamp(path: Path) -> tuple[int, int] | None:
    """A value that changes when a file does, or `None` if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
