"""XML with no entity expansion, no namespaces and a bounded depth."""

import re
from html.entities import name2codepoint
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from puz_parser.encoding import decode_file
from puz_parser.limits import MAX_XML_DEPTH
from puz_parser.puzzle import PuzzleError

_DECLARED_ENCODING = re.compile(rb"<\?xml[^>]{0,80}encoding=[\"']([\w-]{1,30})[\"']")
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_NAMED_CHARACTER = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&([A-Za-z0-9]{2,8});", re.DOTALL)
# Editors re-save a file without mending its declaration, so only rarer claims are believed.
_BELIEVED = re.compile(r"iso-8859-(?!1$)\d+|windows-125[013-8]|macintosh|koi8-r", re.IGNORECASE)


def parse_xml(data: bytes) -> Element:
    text = _DECLARATION.sub("", _decode(data), count=1)
    try:
        root = fromstring(_NAMED_CHARACTER.sub(_as_number, text))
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


def _decode(data: bytes) -> str:
    declared = _DECLARED_ENCODING.match(data)
    if declared and _BELIEVED.fullmatch(encoding := declared[1].decode()):
        try:
            return data.decode()
        except UnicodeDecodeError:
            pass
        try:
            return data.decode(encoding, "replace")
        except LookupError:
            raise PuzzleError(f"the XML is in an unknown encoding, {encoding}") from None
    return decode_file(data)


def _as_number(match: re.Match[str]) -> str:
    """Exporters write HTML's names for characters, such as &nbsp;, which XML does not know."""
    code = name2codepoint.get(match[1] or "")
    return f"&#{code};" if code else match[0]
