"""Where games and other values are kept: save files, databases, slots and the cloud."""

from typing import TYPE_CHECKING

from rulewright.lazy import lazy_exports
from rulewright.storage.keyvalue import FolderStorage, Indexed, ListableStorage, MemoryStorage, Storage
from rulewright.storage.lines import Conflict
from rulewright.storage.persisted import Persisted
from rulewright.storage.save_file import SaveFile
from rulewright.storage.slots import Slot, SlotInfo, Slots

if TYPE_CHECKING:
    from rulewright.storage.async_game import AsyncGame
    from rulewright.storage.background import Background
    from rulewright.storage.opening import open_store
    from rulewright.storage.rest import RestStorage
    from rulewright.storage.stores import GameStore, Listing, NoSuchGame
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "async_game": ["AsyncGame"],
            "background": ["Background"],
            "opening": ["open_store"],
            "rest": ["RestStorage"],
            "stores": ["GameStore", "Listing", "NoSuchGame"],
        },
    )


__all__ = [
    "AsyncGame",
    "Background",
    "Conflict",
    "FolderStorage",
    "GameStore",
    "Indexed",
    "ListableStorage",
    "Listing",
    "MemoryStorage",
    "NoSuchGame",
    "Persisted",
    "RestStorage",
    "SaveFile",
    "Slot",
    "SlotInfo",
    "Slots",
    "Storage",
    "open_store",
]
