"""Pinned packages, from a folder of tarballs and from a stand-in for the CDN on loopback."""

import io
import re
import ssl
import tarfile
import urllib.request
from unittest.mock import Mock

import certifi
import pytest

from generator.site.server import serving
from generator.tools import fetch as fetching
from generator.tools.errors import BuildError
from generator.tools.fetch import Package, digest, fetch
from generator.tools.folders import read_tree

FILES = {"dist/deck.js": b"export const cards = 52;", "LICENSE": b"Do as you like."}
DECK = Package("@dealer/deck", "1.2.3", ("dist/deck.js",), digest(FILES), "A deck", "MIT")


@pytest.fixture(autouse=True)
def cdn(empty_cache, tmp_path, monkeypatch):
    """No npm, an empty folder, and an empty CDN."""
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("POKERRULES_ASSETS", str(tmp_path))
    with serving({}, "/npm/@dealer/deck@1.2.3/") as server:
        monkeypatch.setattr(fetching, "CDN", f"http://127.0.0.1:{server.server_port}/npm")
        yield server


def write_tarball(folder, files):
    path = folder / "dealer-deck-1.2.3.tgz"
    with tarfile.open(path, "w:gz") as tarball:
        for name, content in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            tarball.addfile(member, io.BytesIO(content))
    return path


def test_a_package_comes_from_the_folder_and_then_from_the_cache(tmp_path):
    tarball = write_tarball(tmp_path, FILES | {"README.md": b"unused"})
    assert fetch(DECK) == FILES
    tarball.unlink()
    assert fetch(DECK) == FILES


@pytest.mark.parametrize("damage", [lambda whole: whole[:60], lambda whole: b"", lambda whole: whole[::-1]])
def test_a_damaged_tarball_or_cache_mends_itself(tmp_path, cdn, empty_cache, damage):
    tarball = write_tarball(tmp_path, FILES)
    tarball.write_bytes(damage(tarball.read_bytes()))
    cdn.files = FILES
    assert fetch(DECK) == FILES
    [kept] = (empty_cache / "assets").iterdir()
    whole = kept.read_bytes()
    kept.write_bytes(damage(whole))
    assert fetch(DECK) == FILES
    assert kept.read_bytes() == whole


def test_other_content_is_refused_and_nothing_is_kept(tmp_path, cdn, empty_cache):
    write_tarball(tmp_path, FILES | {"dist/deck.js": b"export const cards = 51;"})
    cdn.files = {"LICENSE": FILES["LICENSE"]}
    with pytest.raises(BuildError) as refusal:
        fetch(DECK)
    for words in ("npm pack @dealer/deck@1.2.3", "not the pinned one", "npm: not installed", "404"):
        assert words in str(refusal.value)
    assert read_tree(empty_cache) == {}


@pytest.mark.parametrize("system_has_one", [False, True])
def test_the_cdn_is_trusted_by_certifis_roots_and_by_the_systems(tmp_path, cdn, monkeypatch, system_has_one):
    first, second, *_ = re.findall("-----BEGIN.*?END CERTIFICATE-----", certifi.contents(), re.DOTALL)
    (tmp_path / "certifi.pem").write_text(first)
    (tmp_path / "system.pem").write_text(second * system_has_one)
    monkeypatch.setattr(certifi, "where", lambda: str(tmp_path / "certifi.pem"))
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    monkeypatch.setattr(urllib.request, "urlopen", opening := Mock(wraps=urllib.request.urlopen))
    cdn.files = FILES
    assert fetch(DECK) == FILES
    trust = opening.call_args.kwargs["context"]
    roots = [ssl.PEM_cert_to_DER_cert(root) in trust.get_ca_certs(binary_form=True) for root in (first, second)]
    assert all(roots[: 1 + system_has_one])
    assert (trust.verify_mode, trust.check_hostname) == (ssl.CERT_REQUIRED, True)
