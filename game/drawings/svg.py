"""Reads an SVG, and refuses one that reaches outside its file or would take long to draw."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.drawings.pictures import BadPicture

LARGEST_SVG = 256 * 1024
MOST_SHAPES = 2_000
DEEPEST = 32
LARGEST_FILTER_NUMBER = 1_000
LARGEST_COORDINATE = 1_000_000
"""The renderer can abort the whole process on a shape that lies very far away."""
_GEOMETRY = (
    "d", "points", "transform", "viewBox", "x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry",
    "width", "height",
)  # fmt: skip
_FILTER_COST = 150
"""One step of a filter counts as this many shapes."""
_LETTERS_A_SHAPE = 200
_OWN_UNITS = "userSpaceOnUse"
_NAMESPACE = "http://www.w3.org/2000/svg"
_GRADIENTS = ("linearGradient", "radialGradient")
_QUICK_FILTERS = (
    "feBlend", "feColorMatrix", "feComposite", "feDropShadow", "feFlood", "feGaussianBlur", "feMerge",
    "feMergeNode", "feOffset",
)  # fmt: skip
_REFUSED = {
    "image": "a drawing holds no other picture",
    "text": "turn the text into paths",
    "pattern": "turn the pattern into paths",
    "marker": "turn the markers into paths",
}
_URL = re.compile(r"""url\(\s*['"]?\s*([^)'"\s]*)""", re.IGNORECASE)
_NUMBER = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?", re.IGNORECASE)
_STROKE_WIDTH = re.compile(r"stroke-width\s*:([^;}]*)")
_DASHES = re.compile(r"stroke-dasharray\s*:[^;}]*[1-9]")
_FILTER_FUNCTION = re.compile(r"filter\s*:[^;}]*(?<!url)\(")


def read_svg(path: str | Path) -> Element:
    """Gives the drawing's tree, whose names have no namespaces. Raises `BadPicture`."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(LARGEST_SVG + 1)
    except OSError as error:
        raise BadPicture(f"it cannot be read: {error.strerror}") from None
    if len(data) > LARGEST_SVG:
        raise BadPicture(f"it is larger than {LARGEST_SVG // 1024} KB")
    root = _parse(data)
    if root.tag != "svg":
        raise BadPicture("it is not an SVG picture")
    named = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
    if len(named) < sum("id" in element.attrib for element in root.iter()):
        raise BadPicture("two of its elements have the same id")
    for element in root.iter():
        _check(element, named)
    _cost(root, named, 0)
    root.set("xmlns", _NAMESPACE)
    return root


def _parse(data: bytes) -> Element:
    """Editors add elements and attributes in namespaces of their own, which the renderer never sees."""
    builder, parser = TreeBuilder(), expat.ParserCreate(namespace_separator=" ")

    def tag(name: str) -> str:
        local = name.removeprefix(f"{_NAMESPACE} ")
        return "metadata" if " " in local else local

    def start(name: str, attributes: dict[str, str]) -> None:
        plain = {key.removeprefix("http://www.w3.org/1999/xlink "): text for key, text in attributes.items()}
        builder.start(tag(name), {key: text for key, text in plain.items() if " " not in key})

    def refuse(*_: object) -> None:
        raise BadPicture("it declares XML entities or attributes; save it as plain SVG")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda name: builder.end(tag(name))
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise BadPicture(f"it is damaged or cut short ({error})") from None
    return builder.close()


def _references(element: Element) -> list[str]:
    linked = [element.attrib["href"].strip()] if "href" in element.attrib and element.tag != "a" else []
    return linked + [url for text in element.attrib.values() for url in _URL.findall(text)]


def _check(element: Element, named: dict[str, Element]) -> None:
    tag = element.tag
    if tag in _REFUSED or (tag.startswith("fe") and tag not in _QUICK_FILTERS):
        raise BadPicture(f"it uses <{tag:.40}>; {_REFUSED.get(tag, 'the game does not draw that filter')}")
    rules = "".join(element.itertext()) if tag == "style" else ""
    if "@import" in rules or not all(
        url.startswith("#") for url in _references(element) + _URL.findall(rules)
    ):
        raise BadPicture("it refers to something outside its own file")
    if any(url[1:] in named and named[url[1:]].tag not in _GRADIENTS for url in _URL.findall(rules)):
        raise BadPicture("its <style> applies a clip, a mask or a filter; export it with inline styles")
    if tag == "filter" or tag in _QUICK_FILTERS:
        _check_filter(element)
    styles = ";".join([rules, element.get("style", ""), *map(":".join, element.attrib.items())])
    lengths = " ".join([*(element.get(key, "") for key in _GEOMETRY), *_STROKE_WIDTH.findall(styles)])
    if any(float(number) > LARGEST_COORDINATE for number in _NUMBER.findall(lengths)):
        raise BadPicture(f"its <{tag:.40}> has a coordinate over {LARGEST_COORDINATE:,}")
    if _DASHES.search(styles):
        raise BadPicture("it has a dashed line; turn the dashes into paths")
    if _FILTER_FUNCTION.search(styles):
        raise BadPicture("it uses a CSS filter function; use a <filter>")


def _check_filter(element: Element) -> None:
    """The bare numbers of a filter's region are multiples of the shape's size, unless it says otherwise."""
    for key in ("x", "y", "width", "height", "dx", "dy", "stdDeviation"):
        text = element.get(key, "")
        multiple = element.tag == "filter" and "%" not in text and element.get("filterUnits") != _OWN_UNITS
        if any(
            float(number) * (100 if multiple else 1) > LARGEST_FILTER_NUMBER
            for number in _NUMBER.findall(text)
        ):
            raise BadPicture("it has a filter that is too large")


def _cost(element: Element, named: dict[str, Element], depth: int) -> int:
    """Counts the shapes that would be drawn, with each part as often as it is used."""
    if depth > DEEPEST:
        raise BadPicture(f"it is nested more than {DEEPEST} deep, or a part of it uses itself")
    cost = _FILTER_COST if element.tag in _QUICK_FILTERS else 1
    cost += len(element.get("d", "") + element.get("points", "")) // _LETTERS_A_SHAPE
    for part in (*element, *(named[url[1:]] for url in _references(element) if url[1:] in named)):
        cost += _cost(part, named, depth + 1)
        if cost > MOST_SHAPES:
            raise BadPicture(f"it is too complex: it draws more than {MOST_SHAPES:,} shapes")
    return cost
