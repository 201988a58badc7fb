"""What a section of the site is given, and what it gives back."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import jinja2
import yaml

from generator.site.drafts import Unfinished, coming
from generator.tools.errors import BuildError
from generator.tools.folders import DOCS, MKDOCS_YML, TEMPLATES
from pokerrules.views.markup import tag

Content: TypeAlias = str | bytes | Unfinished
# A page's path, or a title over a path or over more entries.
NavEntry: TypeAlias = str | tuple[str, "str | Sequence[NavEntry]"]


@dataclass(frozen=True)
class Section:
    """Files by path. `games/baseball.md` becomes the page `games/baseball/`; JSON gets a hashed address."""

    files: Mapping[str, Content]
    nav: Sequence[NavEntry] = field(default_factory=tuple)


class Site:
    """One build's templates and written pages, and which pages it is to make."""

    def __init__(self, calls: Mapping[str, Callable[..., Any]], only: Sequence[str] = (), docs: Path = DOCS) -> None:
        self.only = tuple(only)
        self.name: str = yaml.safe_load(MKDOCS_YML.read_bytes())["site_name"]
        self.docs = docs
        self.claimed: set[str] = set()
        self._templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader([TEMPLATES, docs]),
            autoescape=jinja2.select_autoescape(["html", "svg", "xml"], default_for_string=False),
            undefined=jinja2.StrictUndefined,
            finalize=_shown,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self._templates.globals.update(calls, url=url, coming=coming)
        # In Markdown, `{#id}` names a heading.
        self._prose = self._templates.overlay(comment_start_string="{##", comment_end_string="##}")

    def wants(self, path: str) -> bool:
        """Whether this build makes that page, or anything in that folder. Ask before heavy work."""
        return not self.only or any(path.startswith(prefix) or prefix.startswith(path) for prefix in self.only)

    def render(self, template: str, /, **context: Any) -> str:
        """Fill a file of generator/templates/."""
        return self._templates.get_template(template).render(context)

    def claim(self, path: str) -> str:
        """The text of a file of docs/, which then is no page of its own."""
        self.claimed.add(path)
        try:
            return (self.docs / path).read_text(encoding="utf-8-sig")
        except FileNotFoundError:
            raise BuildError(f"docs/{path} is missing.") from None

    def prose(self, path: str, /, **context: Any) -> str:
        """Claim a file of docs/ and run its template calls. One that fails stops the build, naming the file."""
        text = self.claim(path)
        try:
            return self._prose.from_string(text).render(context)
        except Exception as error:
            raise BuildError(f"docs/{path}{_line_of(error)}: {error}") from error


def url(address: str = "") -> str:
    """An address from the site's root, such as "games/lowball/", fit for an `href` or `src` on any page."""
    return f"~/{address.removeprefix('/')}"


def page(body: str, **front_matter: Any) -> str:
    """A Markdown page with front matter, such as `title`, `description`, `scripts` and `hide`."""
    return f"---\n{yaml.safe_dump(front_matter, allow_unicode=True)}---\n\n{body}"


def front_matter(text: str) -> dict[str, Any]:
    head, closed, _ = text.removeprefix("---\n").partition("\n---\n")
    return (yaml.safe_load(head) or {}) if text.startswith("---\n") and closed else {}


def stand_in(text: str, why: str) -> str:
    """The draft of a page that has nothing to show yet but what its front matter says."""
    about: dict[str, Any] = {**front_matter(text), "scripts": []}
    lede = tag("p.lede", about.get("description", ""))
    return page(f"# {about.get('title', 'Nearly ready')}\n\n{lede}\n\n{coming(why)}\n", **about)


def _shown(value: Any) -> Any:
    """A call without its brackets, or one that hides a variable of its name, must not reach a reader."""
    if inspect.isroutine(value):
        raise BuildError(f"{value.__name__} is a template call, and is used here as a value")
    return value


def _line_of(error: Exception) -> str:
    """Jinja puts a frame for the template in the traceback."""
    frame = error.__traceback__
    while frame and frame.tb_frame.f_code.co_filename not in ("<template>", "<unknown>"):
        frame = frame.tb_next
    return f", line {frame.tb_lineno}" if frame else ""
