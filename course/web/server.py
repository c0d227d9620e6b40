"""Listens, and runs the application in this one process."""

import errno
import gc
import re
import socket
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING

import uvicorn

from course import i18n
from course.errors import UserError, os_cause
from course.labs.result_cache import size_caches_for
from course.web.app import create_app
from course.web.html import TEMPLATES
from course.web.limits import share_freed_memory
from course.web.site import Site

if TYPE_CHECKING:
    from ifaddr import Adapter

LOOPBACK = "127.0.0.1"
_WAITING_CONNECTIONS = 2048
_IN_LABS_AT_ONCE = 30
_OPEN_FILES = 10_000
# Reserved for examples, so that it belongs to nobody. It is only looked up in the routing table.
_ELSEWHERE = ("192.0.2.1", 9)
# What VPNs, containers and virtual machines call their adapters.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|veth|br-|virbr|vbox|lx[cd])|vpn|docker|virtual|vmware|vmnet|hyper-v"
    r"|tailscale|wireguard|wintun|anyconnect|zerotier",
    re.IGNORECASE,
)


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        address = ("0.0.0.0" if lan else LOOPBACK, port)
        listening = socket.create_server(address, backlog=_WAITING_CONNECTIONS)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UserError("serve.port_taken", port=port) from error
        raise UserError("serve.cannot_listen", port=port, cause=os_cause(error)) from error
    # asyncio sets this only on sockets that it made. Without it a page's body can wait 40 ms.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def own_addresses() -> list[tuple[str, str]]:
    import ifaddr  # Importing it starts a program to find the C library.

    return ranked_addresses(ifaddr.get_adapters(), _routed_address())


def ranked_addresses(adapters: Iterable["Adapter"], routed: str) -> list[tuple[str, str]]:
    """Each IPv4 address that others might reach, with its adapter's name, the likeliest first."""
    found = {
        each.ip: adapter.nice_name
        for adapter in adapters
        for each in adapter.ips
        if isinstance(each.ip, str) and not ip_address(each.ip).is_loopback
    }

    def doubts(address: str) -> tuple[bool, ...]:
        is_virtual = bool(_VIRTUAL.search(found[address]))
        return ip_address(address).is_link_local, is_virtual, address != routed

    return [(address, found[address]) for address in sorted(found, key=doubts)]


def _routed_address() -> str:
    """The one that traffic leaves by, if any. Connecting a datagram socket sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    return ""


class Server(uvicorn.Server):
    """Behind a proxy, it believes what one on this computer says of the visitor and of TLS."""

    def __init__(self, site: Site, *, proxied: bool = False) -> None:
        config = uvicorn.Config(
            create_app(site),
            loop="course.web.windows_loop:Loop" if sys.platform == "win32" else "auto",
            # httptools is faster, but reads a request's headers into memory whatever their size.
            http="h11",
            lifespan="off",
            ws="none",
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=proxied,
            backlog=_WAITING_CONNECTIONS,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._site = site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.events.close()
        for room in self._site.rooms.values():
            room.events.close()
        await super().shutdown(sockets)


def serve(site: Site, listening: socket.socket, *, proxied: bool) -> None:
    """Until Ctrl+C."""
    allow_many_connections()
    share_freed_memory()
    size_caches_for(_IN_LABS_AT_ONCE)
    # A page gives up the interpreter at each query, and would wait 5 ms to get it back from a lab.
    # With much less than this, the threads of a large class spend their time taking turns.
    sys.setswitchinterval(0.002)
    threading.Thread(target=_warm_up, args=[site], daemon=True).start()
    with suppress(KeyboardInterrupt):
        Server(site, proxied=proxied).run([listening])


def allow_many_connections() -> None:
    """Raises the limit on open files: each page holds two connections, and macOS allows 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))


def _warm_up(site: Site) -> None:
    """While the class is still scanning the code, reads all that its first pages will need."""
    course = site.course
    for name in TEMPLATES.list_templates():
        TEMPLATES.get_template(name)
    with suppress(UserError):  # It is shown to whoever opens that page.
        for code in i18n.LANGUAGES:
            with i18n.speaking(code):
                for name in course.lesson_ids:
                    course.lesson(name)
                for name in course.quiz_ids:
                    course.quiz(name)
        _ = course.recording
        course.installed.load(course.installed.best_name())
    # What is loaded by now is never freed, and each collection that scanned it would stall pages.
    gc.freeze()
