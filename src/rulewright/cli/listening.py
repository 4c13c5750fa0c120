"""Where a server listens, and the links to it that `serve` prints."""

import errno
import os
import socket
import sys
from ipaddress import ip_address

from rulewright import RulewrightError
from rulewright.frontend.rendering import console

TOKEN_VARIABLE = "RULEWRIGHT_HOST_TOKEN"


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on a home network first."""
    import ifaddr

    found = [
        ip_address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))


def listen(host: str, port: int) -> socket.socket:
    """A socket that listens there. Raises RulewrightError if it cannot."""
    host = host.strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except (OSError, ValueError) as error:
        number = getattr(error, "errno", None)
        cause = os.strerror(number) if number and number > 0 else error
        if number in (errno.EADDRINUSE, errno.EACCES):
            raise RulewrightError(
                f"port {port} cannot be used: {cause}; choose another with --port"
            ) from None
        raise RulewrightError(
            f"--host {host} cannot be used: {cause}; give an address of this machine"
        ) from None


def announce(
    games: list[str], token: str | None, local: str, outside: list[str], *, lan: bool, public: bool
) -> None:
    """Prints the host's links. With no `token`, it came from the environment, and is not shown."""
    shown = token or f"${TOKEN_VARIABLE}"
    print(f"Serving {', '.join(games)}. Press Ctrl+C to stop.")
    print(f"The host's link, which starts games and opens all of them:\n  {local}#{shown}")
    if outside:
        print("From other devices:", *(f"  {each}#{shown}" for each in outside), sep="\n")
    if lan and outside and token:
        import segno

        blocks = not console().options.ascii_only
        segno.make_qr(f"{outside[0]}#{token}").terminal(compact=blocks, border=2)
        print("This code is the host's. Players get their own from the lobby.")
    elif lan and not outside:
        print("This machine seems to be on no network, so only it can reach the server.")
    if public:
        print(f"Visitors start their own games at {outside[0] if outside else local}")
    sys.stdout.flush()
