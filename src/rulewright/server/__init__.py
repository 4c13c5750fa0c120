"""Any game in the browser: an ASGI app, and in `rulewright.server.client` a client for it."""

from typing import TYPE_CHECKING

from rulewright.lazy import lazy_exports
from rulewright.server.limits import Limits

if TYPE_CHECKING:
    from rulewright.server.app import Server
else:
    __getattr__ = lazy_exports(__name__, {"app": ["Server"]})

__all__ = ["Limits", "Server"]
