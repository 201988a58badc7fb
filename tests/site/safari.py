"""Finds what an old Safari lacks in styles, scripts and pages, by name, from MDN's tables of browser support."""

import json
import re

from generator.tools.fetch import Package, fetch

OLDEST = (16, 4)  # the first that runs Pyodide
TABLES = Package(
    "@mdn/browser-compat-data",
    "8.1.9",
    ("data.json",),
    sha256="3c03e03d253bbf005f535342e3c9bdb1580954465f720de0ae1bba004992c712",
    title="MDN's browser compatibility data",
    licence="CC0-1.0",
)

# What has no name to look up.
CSS_SYNTAX = {
    "nesting": r"&|(?:^|[{};])\s*[^@\s{};][^{};]*\{[^{}]*\{",
    "relative colors": r"\(\s*from\s",
}
JS_SYNTAX = {
    "iterator helpers": r"(?<!Object)\.(?:keys|values|entries|matchAll)\([^()]*\)\s*\.(?!next\b)\w",
    "import attributes": r'"\s+with\s*\{',
    "the v flag": r"[^*/\s]/[dgimsy]*v[dgimsy]*[.,;)]",
    "using": r"\busing\s+\w+\s*=",
}


def is_lacking(feature):
    """Whether iOS came to it later, or only under a prefix. A feature that the tables don't list is not lacking."""
    if not feature or "__compat" not in feature:
        return False
    support = feature["__compat"]["support"]["safari_ios"]
    for each in support if isinstance(support, list) else [support]:
        since = each["version_added"]
        is_plain = since and since != "preview" and not each.keys() & {"prefix", "alternative_name", "flags"}
        if is_plain and tuple(map(int, since.lstrip("≤").split("."))) <= OLDEST:
            return False
    return True


def _everything(features):
    for name, feature in features.items():
        if name != "__compat":
            yield name, feature
            yield from _everything(feature)


def _lacking_everywhere(named_features):
    verdicts = {}
    for name, feature in named_features:
        if "__compat" in feature:
            verdicts[name] = verdicts.get(name, True) and is_lacking(feature)
    return {name for name, lacking in verdicts.items() if lacking}


def _by_syntax(patterns, text):
    return {name for name, pattern in patterns.items() if re.search(pattern, text)}


class Safari:
    def __init__(self):
        tables = json.loads(fetch(TABLES)["data.json"])
        self.css, self.html = tables["css"], tables["html"]
        self.interfaces = tables["api"] | tables["javascript"]["builtins"]
        members = [
            (name.removesuffix("_static"), member)
            for each in self.interfaces.values()
            for name, member in _everything(each)
        ]
        self.new_members = _lacking_everywhere([*members, *self.interfaces.items()])
        self.new_types = _lacking_everywhere(_everything(self.css["types"]))

    def lacks_in_css(self, text):
        text = re.sub(r'/\*.*?\*/|"(?:[^"\\]|\\.)*"', lambda found: '""' * (found[0][0] == '"'), text, flags=re.S)
        found = _by_syntax(CSS_SYNTAX, text)
        for prelude in re.findall(r"([^;{}]+)\{", text):
            found |= {f":{name}" for name in re.findall(r":([\w-]+)", prelude) if self._lacks("selectors", name)}
            for rule in re.findall(r"@([\w-]+)", prelude):
                asked = [name for name in re.findall(r"\(([\w-]+)", prelude) if self._lacks("at-rules", rule, name)]
                found |= {f"@{rule}"} if self._lacks("at-rules", rule) else {f"@{rule} ({name})" for name in asked}
        for block in re.findall(r"\{([^{}]*)\}", text):
            declared = re.findall(r"([\w-]+)\s*:([^;]*)", block)
            contents = [value for name, value in declared if name == "content"]
            if contents and all("/" in value for value in contents):
                found.add("alternative text with no fallback")
            for name, value in declared:
                if f"-webkit-{name}" not in dict(declared):
                    found |= self._lacks_in_declaration(name, value)
        return found

    def _lacks(self, *path):
        feature = self.css
        for name in path:
            feature = feature.get(name, {})
        return is_lacking(feature)

    def _lacks_in_declaration(self, name, value):
        if self._lacks("properties", name):
            return {name}
        words = [word for word in re.findall(r"[\w-]+", value) if self._lacks("properties", name, word)]
        functions = [word for word in re.findall(r"([\w-]+)\(", value) if word in self.new_types]
        units = [each for each in re.findall(r"\b\d+([a-z]+)", value) if self._lacks("types", "length", each)]
        return {*(f"{name}: {word}" for word in words), *(f"{word}()" for word in functions), *units}

    def lacks_in_js(self, text, own_names=frozenset()):
        """With no types to go by, a method counts only if nothing in that Safari, nor `own_names`, has its name."""
        text = re.sub(r"(?m)(?:^|\s)//.*$|^\s*(?:/\*|\*).*$", "", text)
        found = _by_syntax(JS_SYNTAX, text)
        found |= {f".{name}()" for name in set(re.findall(r"\.(\w+)\(", text)) & self.new_members - own_names}
        for owner, name in re.findall(r"(?<![\w.])(\w+)\.(\w+)", text):
            members = self.interfaces.get(owner.capitalize() if owner in ("navigator", "document") else owner, {})
            if is_lacking(members.get(f"{name}_static") or members.get(name)):
                found.add(f"{owner}.{name}")
        used = set(re.findall(r"(?<![\w.])(\w+)(?=\(|\.\w)", text)) - own_names
        names = self.interfaces["Window"] | self.interfaces
        return found | {name for name in used if is_lacking(names.get(name))}

    def lacks_in_html(self, text):
        found = set()
        for tag, attributes in set(re.findall(r"<([a-z]+)\b([^<>]*)>", text)):
            element = self.html["elements"].get(tag, {})
            if is_lacking(element):
                found.add(f"<{tag}>")
            for name in re.findall(r"\s([a-z]+)(?![\w-])", re.sub(r'"[^"]*"|\$\{[^}]*\}?', "", attributes)):
                if is_lacking(element.get(name) or self.html["global_attributes"].get(name)):
                    found.add(f"<{tag} {name}>")
        return found
