"""Other people's files, pinned by version and SHA-256 and never committed."""

import hashlib
import http.client
import os
import shutil
import ssl
import subprocess
import tarfile
import tempfile
import urllib.request
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import certifi

from generator.tools import archive
from generator.tools.errors import BuildError
from generator.tools.folders import cache_folder, write_whole
from generator.tools.progress import say

CDN = "https://cdn.jsdelivr.net/npm"
FOLDER_VARIABLE = "POKERRULES_ASSETS"


@dataclass(frozen=True)
class Package:
    """The files that we use from one npm package, and the credit that the notices page gives it."""

    name: str
    version: str
    files: tuple[str, ...]
    sha256: str  # `digest` of those files; a wrong pin's error gives the right one
    title: str
    licence: str
    licence_file: str | None = "LICENSE"

    @property
    def spec(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def tarball(self) -> str:
        """The name that `npm pack` gives it."""
        return f"{self.name.removeprefix('@').replace('/', '-')}-{self.version}.tgz"

    @property
    def paths(self) -> tuple[str, ...]:
        return (*self.files, self.licence_file) if self.licence_file else self.files


class _UnavailableError(Exception):
    """One source hasn't got the package, and the next may."""


def digest(files: Mapping[str, bytes]) -> str:
    """One SHA-256 for several files: that of what `sha256sum` prints for them, in order of name."""
    listing = "".join(f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))
    return hashlib.sha256(listing.encode()).hexdigest()


def fetch(package: Package) -> dict[str, bytes]:
    """A package's files by path: from the cache, else a folder of tarballs, else npm, else the CDN."""
    kept = cache_folder() / "assets" / f"{package.tarball.removesuffix('.tgz')}-{package.sha256[:12]}.zip"
    try:
        files = archive.unpack(kept.read_bytes())
        if set(files) == set(package.paths) and digest(files) == package.sha256:
            return files
    except Exception:  # missing, or damaged in any of the many ways a zip can be
        pass
    files = _download(package)
    write_whole(kept, archive.pack(files, zipfile.ZIP_STORED))
    return files


def _download(package: Package) -> dict[str, bytes]:
    say(f"Fetching {package.spec}")
    failures = []
    for label, source in ((FOLDER_VARIABLE, _from_folder), ("npm", _from_npm), ("jsDelivr", _from_cdn)):
        try:
            files = source(package)
        except (_UnavailableError, OSError, http.client.HTTPException, subprocess.TimeoutExpired) as error:
            failures.append(f"{label}: {error}")
            continue
        if digest(files) == package.sha256:
            return files
        failures.append(f"{label}: its SHA-256 is {digest(files)}, which is not the pinned one")
    raise BuildError(
        f"Could not fetch {package.spec}. Connect to the internet and try again, or run `npm pack {package.spec}` "
        f"elsewhere and name the folder that holds {package.tarball} in {FOLDER_VARIABLE}."
        + "".join(f"\n  {failure}" for failure in failures)
    )


def _from_folder(package: Package) -> dict[str, bytes]:
    folder = os.environ.get(FOLDER_VARIABLE)
    if not folder:
        raise _UnavailableError("not set")
    return _from_tarball(package, Path(folder))


def _from_npm(package: Package) -> dict[str, bytes]:
    npm = shutil.which("npm")
    if not npm:
        raise _UnavailableError("not installed")
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", package.spec, "--silent", "--ignore-scripts", "--fetch-retries=0"]
        if subprocess.run(command, cwd=folder, capture_output=True, timeout=300).returncode:
            raise _UnavailableError("`npm pack` failed")
        return _from_tarball(package, Path(folder))


def _from_cdn(package: Package) -> dict[str, bytes]:
    files, trust = {}, _trust()
    for path in package.paths:
        with urllib.request.urlopen(f"{CDN}/{package.spec}/{path}", timeout=60, context=trust) as response:
            files[path] = response.read()
    return files


def _trust() -> ssl.SSLContext:
    """The system's roots or SSL_CERT_FILE's, and certifi's too: python.org's Python for the Mac comes with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _from_tarball(package: Package, folder: Path) -> dict[str, bytes]:
    wanted = {f"package/{path}": path for path in package.paths}
    try:
        with tarfile.open(folder / package.tarball, "r|gz") as tarball:
            files = {
                wanted[member.name]: content.read()
                for member in tarball
                if member.name in wanted and (content := tarball.extractfile(member))
            }
    except tarfile.TarError as error:
        raise _UnavailableError(f"{package.tarball} is damaged") from error
    if missing := [path for path in package.paths if path not in files]:
        raise _UnavailableError(f"{package.tarball} has no {missing[0]}")
    return files
