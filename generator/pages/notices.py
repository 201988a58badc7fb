"""Credit and licence texts for everything of other people's that the site hands on."""

import json
import re
import tomllib
from dataclasses import dataclass
from importlib import metadata

from generator.site.section import Section, Site
from generator.tools import packages
from generator.tools.fetch import CDN, Package, fetch
from generator.tools.folders import GENERATOR

BUNDLED = GENERATOR / "runtime" / "bundled.toml"


@dataclass(frozen=True)
class Notice:
    title: str
    name: str
    licence: str
    source: str
    text: str

    @property
    def path(self) -> str:
        return f"notices/{self.name.split()[0].removeprefix('@').replace('/', '-').lower()}.txt"


def build(site: Site) -> Section:
    fetched = [each for each in vars(packages).values() if isinstance(each, Package) and each != packages.LICENCES]
    notices = [
        *map(_fetched, fetched),
        _installed("Segno, which draws the QR codes", "segno", "BSD-3-Clause", "heuer/segno"),
        _installed(
            "Material for MkDocs, under the pages' style", "mkdocs-material", "MIT", "squidfunk/mkdocs-material"
        ),
        Notice(
            "The icons, by Pictogrammers",
            "MaterialDesignIcons",
            "Apache-2.0",
            "https://github.com/Templarian/MaterialDesign",
            _standard_text("Apache-2.0"),
        ),
    ]
    bundled = [_bundled(name, entry) for name, entry in tomllib.loads(BUNDLED.read_text("utf-8")).items()]
    files = {notice.path: notice.text for notice in notices + bundled}
    return Section({**files, "notices.md": site.prose("notices.md", notices=notices, bundled=bundled)})


def _bundled(name: str, entry: dict[str, str]) -> Notice:
    text = _standard_text(entry["licence"])
    if holder := entry.get("copyright"):
        text, blanks = re.subn("<year> <(copyright holders|owner)>", holder, text)
        text = text if blanks else f"Copyright (c) {holder}\n\n{text}"
    return Notice(entry["title"], name, entry["licence"], entry["source"], text)


def _fetched(package: Package) -> Notice:
    text = fetch(package)[package.licence_file].decode() if package.licence_file else _standard_text(package.licence)
    if package.licence == "LGPL-3.0":  # which is a set of additions to the GPL, and asks that both be given
        text += "\n\n" + _standard_text("GPL-3.0-only")
    return Notice(package.title, f"{package.name} {package.version}", package.licence, f"{CDN}/{package.spec}/", text)


def _installed(title: str, name: str, licence: str, repository: str) -> Notice:
    found = metadata.distribution(name)
    text = found.read_text("licenses/LICENSE") or found.read_text("LICENSE") or ""
    return Notice(title, f"{name} {found.version}", licence, f"https://github.com/{repository}", text)


def _standard_text(licence: str) -> str:
    return str(json.loads(fetch(packages.LICENCES)[f"licenses/{licence}.json"])["licenseText"])
