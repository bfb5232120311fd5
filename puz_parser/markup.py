"""Plain text from the HTML fragments that clues come in."""

import html
import re

# Only real tag names count, because clues also hold bare signs: "x<y and y>z".
_INLINE = (
    "a|abbr|b|big|cite|code|del|em|font|i|img|ins|mark|s|small|span|strike|strong|sub|sup|tt|u"
)
# Possessive, or an unclosed tag before a run of spaces takes quadratic time.
_ATTRIBUTES = r"(?:\s++[\w:-]++\s*+=[^<>]{0,2000}+)?\s*+/?"
_TAG = re.compile(rf"</?(?:{_INLINE}){_ATTRIBUTES}>|<!--[^<>]{{0,2000}}-->", re.IGNORECASE)
_BREAK = re.compile(rf"</?(?:br|p|div|li|ul|ol|h[1-6]){_ATTRIBUTES}>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]{1,31}|#[0-9]{1,7}|#[Xx][0-9A-Fa-f]{1,6});")
_SPACES = re.compile(r"[ \t\n\r\f\v]+")
_SCRIPT = re.compile(r"<(sup|sub)>(.{1,40}?)</\1>", re.IGNORECASE)
_SCRIPTABLE = "0123456789+-−=()nx"
_SCRIPT_FORMS = {
    "sup": str.maketrans(_SCRIPTABLE, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣ"),
    "sub": str.maketrans(_SCRIPTABLE, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ"),
}


def plain_text(fragment: str) -> str:
    """Remove tags, then decode entities, then tidy the white space."""
    if "<" in fragment:
        fragment = _TAG.sub("", _BREAK.sub(" ", fragment))
    if "&" in fragment:
        fragment = _ENTITY.sub(lambda entity: html.unescape(entity[0]), fragment)
    return _SPACES.sub(" ", fragment).strip(" ")


def readable_text(fragment: str) -> str:
    """As `plain_text`, but 10<sup>82</sup> gives 10⁸² rather than 1082."""
    return plain_text(_SCRIPT.sub(_raise_or_lower, fragment) if "<" in fragment else fragment)


def _raise_or_lower(script: re.Match[str]) -> str:
    kind, text = script[1].lower(), plain_text(script[2])
    if all(char in _SCRIPTABLE for char in text):
        return text.translate(_SCRIPT_FORMS[kind])
    is_suffix = text.lower() in ("st", "nd", "rd", "th", "tm", "®", "e", "er")
    return script[2] if kind == "sub" or is_suffix else f"^{script[2]}"
