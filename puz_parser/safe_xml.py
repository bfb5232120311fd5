"""XML with no entity expansion, no namespaces and a bounded depth."""

import re
from html.entities import html5
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from puz_parser.limits import MAX_XML_DEPTH
from puz_parser.puzzle import PuzzleError

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#\w)(?:(\w{1,40});)?", re.DOTALL)
# XML forbids these, but clues pasted from other programs bring them along.
_CONTROL = re.compile(r"[\x01-\x08\x0b\x0c\x0e-\x1f]")


def parse_xml(text: str) -> Element:
    text = _DECLARATION.sub("", _CONTROL.sub(" ", text), count=1).rstrip("\0 \n")
    try:
        root = fromstring(_AMPERSAND.sub(_mend_ampersand, text))
    except DefusedXmlException:
        raise PuzzleError("the XML declares entities, which are never expanded") from None
    except (ParseError, ValueError) as error:
        raise PuzzleError(f"the XML is broken: {error}") from None
    level = [root]
    for _ in range(MAX_XML_DEPTH):
        for element in level:
            element.tag = element.tag.rpartition("}")[2]
        level = [child for element in level for child in element]
    if level:
        raise PuzzleError(f"the XML is nested more than {MAX_XML_DEPTH} deep")
    return root


def _mend_ampersand(match: re.Match[str]) -> str:
    """Exporters write a bare & and HTML's names, such as &nbsp;, which XML does not allow."""
    if match[0].startswith("<"):
        return match[0]
    if characters := html5.get(f"{match[1]};"):
        return "".join(f"&#{ord(char)};" for char in characters)
    return f"&amp;{match[0][1:]}"
