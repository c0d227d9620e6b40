"""Chooses the tokenizer when none is named: the best that is here or can be downloaded."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from course import paths
from course.errors import Message, UserError
from course.i18n import has
from course.text.files import read_text, write_file
from course.tokens.installed import InstalledTokenizers
from course.tokens.sources import DEFAULTS, MINI

VERSION = 1
RETRY_SECONDS = 3600
_NOTES = "downloads.json"
# After one of these, the next file on the same host would only be another wait.
_HOST_IS_DOWN = ("unreachable", "stalled", "certificate", "no_tls", "login_page")


@dataclass(frozen=True)
class Default:
    name: str
    # Why it is not the first choice.
    why: Message | None = None

    @property
    def notice(self) -> Message | None:
        """Which is used, why, and how to get the best one."""
        if self.why is None:
            return None
        used = Message("tokens.mini") if self.name == MINI else self.name
        return Message("vocab.fallback", used=used, best=DEFAULTS[0], why=self.why)


def choose_default(
    installed: InstalledTokenizers, get: Callable[[str], object], now: float
) -> Default:
    """`get` downloads one vocabulary. What has failed within the hour is not tried again."""
    why: Message | None = None
    for name in DEFAULTS:
        if installed.has(name):
            return Default(name, why)
        failure = Message("vocab.cause.offline") if installed.offline else _attempt(name, get, now)
        if failure is None:
            return Default(name, why)
        why = why or failure
    return Default(MINI, why)


def is_news(default: Default) -> bool:
    """True only the first time that the app starts on this tokenizer."""
    if _notes().get("announced") == default.name:
        return False
    _note("announced", default.name)
    return True


def _attempt(name: str, get: Callable[[str], object], now: float) -> Message | None:
    """Returns why `name` cannot be had, or None once it is here."""
    from course.tokens.download import DownloadError, host_of

    host = host_of(name)
    if cause := _recent_failure(host, host, now) or _recent_failure(name, host, now):
        return cause
    try:
        get(name)
    except DownloadError as error:
        failure = {"at": now, "host": host, "cause": error.cause, "status": error.status}
        _note(f"failed {host if error.cause in _HOST_IS_DOWN else name}", failure)
        return error.why
    except UserError as error:  # A setting or the disk, not the network.
        if error.message.key == "vocab.hub_offline":
            return Message("vocab.cause.offline")
        return Message("vocab.cause.disk", cause=error.message.values.get("cause", error.message))
    return None


def _recent_failure(subject: str, host: str, now: float) -> Message | None:
    match _notes().get(f"failed {subject}"):
        case {"at": float(at) | int(at), "cause": str(cause), "status": int(status), "host": noted}:
            key = f"vocab.cause.{cause}"
            if noted == host and now - RETRY_SECONDS < at <= now and has(key):
                return Message(key, host=host, status=status, cause="")
    return None


def _notes() -> dict[str, Any]:
    with suppress(UserError, ValueError, RecursionError):
        match json.loads(read_text(paths.home() / _NOTES).text):
            case {"version": int(version)} as notes:
                return dict(notes) if version == VERSION else {"version": max(version, VERSION)}
    return {"version": VERSION}


def _note(key: str, value: object) -> None:
    """These notes only save a wait, so nothing is said if they cannot be kept."""
    if (notes := _notes())["version"] == VERSION:
        with suppress(UserError):
            write_file(paths.home() / _NOTES, json.dumps(notes | {key: value}))
