"""Downloads a vocabulary.

tiktoken's own download has no time-out and holds a lock while it waits, so it is never used.
Nothing reaches its place on disk until all of it has arrived and been checked.
"""

import io
import os
import ssl
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

import requests
import truststore
from requests.adapters import HTTPAdapter

from course.errors import Message, UserError
from course.text.files import MAX_FILE_BYTES, failing_as, read_text, write_file
from course.tokens.building import loads
from course.tokens.installed import InstalledTokenizers
from course.tokens.names import hub_repo, is_published, not_found
from course.tokens.sources import HUB_FILE, SOURCES, VocabularyFile
from course.tokens.storage import own_path, read_verified, sha256

# Seconds to connect, to wait for more data, and to get a whole file.
CONNECT_TIMEOUT = 5.0
STALL_TIMEOUT = 15.0
TOTAL_TIMEOUT = 600.0

# Told the bytes so far and in all (0 if unknown). It may raise to call the download off.
Progress = Callable[[int, int], object]


class DownloadError(UserError):
    """`cause` names an entry under `vocab.cause`."""

    def __init__(self, name: str, cause: str, url: str, status: int = 0) -> None:
        self.why = Message(f"vocab.cause.{cause}", host=_host_in(url), status=status)
        super().__init__("vocab.failed", name=name, why=self.why)
        self.cause, self.status = cause, status


class _SystemCertificates(HTTPAdapter):
    """A school that inspects TLS puts its authority in the system's store, and not in certifi."""

    def build_connection_pool_key_attributes(self, *arguments: Any, **named: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*arguments, **named)
        return host, {**pool, "ssl_context": truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


def download(installed: InstalledTokenizers, name: str, progress: Progress) -> None:
    """Gets each file of `name` that is missing or damaged."""
    if not is_published(name):
        raise not_found(name)
    if installed.offline:
        raise UserError("vocab.offline", name=name)
    if name not in SOURCES or SOURCES[name].hub_repo:
        check_hub_is_allowed(name)
    check_writable(own_path(name).parent)
    if name not in SOURCES:
        _download_repo(name, progress)
        return
    source, before = SOURCES[name], 0

    def in_all(done: int, _: int) -> None:
        progress(min(before + done, source.size), source.size)

    for file in source.files:
        if read_verified(name, file) is None:
            url = _address(name, file)
            data = _fetch(name, url, in_all)
            if sha256(data) != file.sha256:
                cause = "cut" if len(data) < file.size else "wrong_file"
                raise DownloadError(name, cause, url)
            write_file(own_path(name, file.name), data)
        before += file.size


def host_of(name: str) -> str:
    """Where one of the named vocabularies comes from."""
    return _host_in(_address(name, SOURCES[name].files[0]))


def check_hub_is_allowed(name: str) -> None:
    if _hub_switch("HF_HUB_OFFLINE"):
        raise UserError("vocab.hub_offline", name=name)


def _download_repo(name: str, progress: Progress) -> None:
    url = hub_address(hub_repo(name), HUB_FILE)
    data = _fetch(name, url, progress, _hub_token())
    # No hash is published for it, so the test is that it loads.
    if not loads(data):
        raise DownloadError(name, "not_a_tokenizer", url)
    write_file(own_path(name), data)


def _address(name: str, file: VocabularyFile) -> str:
    if repo := SOURCES[name].hub_repo:
        return hub_address(repo, file.name, SOURCES[name].revision)
    mirror = os.environ.get("TOKENTUTOR_VOCAB_URL", "").strip()
    return f"{mirror.rstrip('/')}/{file.name}" if mirror else file.address


def hub_address(repo: str, file_name: str, revision: str = "main") -> str:
    hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    return f"{hub.rstrip('/')}/{repo}/resolve/{revision}/{file_name}"


def _host_in(url: str) -> str:
    try:
        # Without any user name and password, since this is shown and stored.
        return urlsplit(url).netloc.rpartition("@")[2] or url
    except ValueError:
        return url.rpartition("@")[2]


def check_writable(folder: Path) -> None:
    """Finds out before the wait, not after it. It leaves no empty folder behind."""
    with failing_as("unwritable", folder):
        nearest = next(path for path in (folder, *folder.parents) if path.exists())
        tempfile.TemporaryFile(dir=nearest).close()


def receive(name: str, url: str, file: BinaryIO, token: str = "") -> Iterator[tuple[int, int]]:
    """Adds to `file` what it still lacks, and tells the bytes so far and in all (0 if unknown)."""
    done = file.tell()
    headers = {"Range": f"bytes={done}-", "Accept-Encoding": "identity"} if done else {}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    with _request(name, url, headers) as response:
        if response.status_code == 200:  # All of it: this server does not resume.
            done = 0
        length = response.headers.get("Content-Length", "")
        total = done + int(length) if length.isdecimal() and len(length) < 20 else 0
        yield done, total
        try:
            for block in response.iter_content(16_384):
                if not done:
                    # A login page must not cost what an earlier try brought.
                    if block.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
                        raise DownloadError(name, "login_page", url)
                    file.truncate(0)
                done += file.write(block)
                yield done, total and max(total, done)
        except requests.RequestException as error:
            # While it reads a body, requests reports a time-out as ConnectionError.
            cause = "stalled" if isinstance(error, requests.ConnectionError) else "cut"
            raise DownloadError(name, cause, url) from error


def _request(name: str, url: str, headers: dict[str, str]) -> requests.Response:
    """The answer, with its body still to come."""
    timeout = (CONNECT_TIMEOUT, STALL_TIMEOUT)
    try:
        with requests.Session() as session:
            session.mount("https://", _SystemCertificates())
            response = session.get(url, headers=headers, stream=True, timeout=timeout)
    except (OSError, ValueError) as error:
        raise DownloadError(name, _connection_cause(error), url) from error
    if response.status_code != 200 and not (response.status_code == 206 and "Range" in headers):
        response.close()
        raise DownloadError(name, _refusal(name, response), url, response.status_code)
    return response


def _fetch(name: str, url: str, progress: Progress, token: str = "") -> bytes:
    progress(0, 0)
    file, deadline = io.BytesIO(), time.monotonic() + TOTAL_TIMEOUT
    for done, total in receive(name, url, file, token):
        if max(done, total) > MAX_FILE_BYTES:
            raise DownloadError(name, "too_big", url)
        if time.monotonic() > deadline:
            raise DownloadError(name, "stalled", url)
        progress(done, total)
    return file.getvalue()


def _hub_token() -> str:
    """From the environment, or else from the file that `hf auth login` writes."""
    if _hub_switch("HF_HUB_DISABLE_IMPLICIT_TOKEN"):
        return ""
    setting = os.environ.get
    home = setting("HF_HOME") or f"{setting('XDG_CACHE_HOME') or '~/.cache'}/huggingface"
    try:
        saved = Path(setting("HF_TOKEN_PATH") or f"{home}/token").expanduser()
        return setting("HF_TOKEN", "").strip() or read_text(saved).text.strip()
    except (UserError, RuntimeError):
        return ""


def _hub_switch(variable: str) -> bool:
    """Read as huggingface_hub reads it."""
    return os.environ.get(variable, "").upper() in ("1", "ON", "YES", "TRUE")


def _connection_cause(error: Exception) -> str:
    if isinstance(error, requests.exceptions.SSLError):
        return "certificate" if _is_about_a_certificate(error) else "no_tls"
    if isinstance(error, requests.ReadTimeout):
        return "stalled"
    if isinstance(error, requests.TooManyRedirects):
        return "login_page"
    return "bad_address" if isinstance(error, ValueError) else "unreachable"


def _is_about_a_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _refusal(name: str, response: requests.Response) -> str:
    status, code = response.status_code, response.headers.get("X-Error-Code")
    if status in (407, 511):
        return "login_page"
    if not hub_repo(name):
        return "refused"
    if code == "GatedRepo":
        return "gated"
    if code == "EntryNotFound":
        return "no_tokenizer"
    # The hub answers 401 for a missing repository, so as not to give private ones away.
    return {401: "no_repo", 404: "no_repo", 403: "forbidden"}.get(status, "refused")
