"""How much a room may keep of each kind. At a cap it takes no more, and deletes nothing."""

import logging
from collections import Counter

from facedown.room.table.refusal import Refusal

from .store import ROW_BYTES, Kind, Store

log = logging.getLogger(__name__)

MEGABYTE = 1_000_000
NEARLY_FULL = 0.9
NAMES: dict[Kind, str] = {
    "tables": "tables",
    "games": "finished games",
    "reviews": "shared reviews",
    "groups": "groups",
}


class Caps:
    """Measuring reads the whole database, so between times a server adds up its own writes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._cap = store.usual_cap * MEGABYTE
        self._used: Counter[Kind] = Counter()
        self._settings: tuple[int, str | None] | None = None  # As they were when last measured.

    def check(self, *kinds: Kind) -> None:
        for kind in kinds:
            if self._used[kind] >= self._cap:
                raise Refusal(
                    "room_full",
                    f"This room has no space for more {NAMES[kind]}. "
                    "Whoever runs it can allow more with 'facedown storage'.",
                )

    def add(self, kind: Kind, text: str) -> None:
        before = self._used[kind]
        self._used[kind] += len(text) + ROW_BYTES
        if before < self._cap <= self._used[kind]:
            self._warn(kind)

    def refresh(self, always: bool) -> None:
        """Measure again, or only if the host has set the cap or made space since. It blocks."""
        settings = self._store.cap(), self._store.setting("cleared")
        if always or settings != self._settings:
            self._settings, self._cap = settings, settings[0] * MEGABYTE
            self._used = Counter(self._store.sizes())
            for kind in NAMES:
                if self._used[kind] >= NEARLY_FULL * self._cap:
                    self._warn(kind)

    def _warn(self, kind: Kind) -> None:
        log.warning(
            "The room's %s take %d MB, and it refuses more at %d MB. See: facedown storage --help",
            *(NAMES[kind], self._used[kind] // MEGABYTE, self._cap // MEGABYTE),
        )
