"""Text from bytes, when nothing says how they were encoded."""

import codecs
import re

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Python's cp1252 leaves five bytes undefined; they keep their Latin-1 values.
_WINDOWS_1252 = {
    byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(0x80, 0xA0)
}
# What spreadsheets save as plain, Macintosh and MS-DOS CSV, then Central European Windows.
_LEGACY = ("cp1252", "mac_roman", "cp850", "cp1250")
_ACCENTED_WORD = re.compile(rb"[A-Za-z]{0,2}[\x80-\xff]{1,20}[A-Za-z]{0,2}")
_SAMPLE_BYTES = 1 << 20
_UNLIKELY = re.compile(
    r"""
      [\x80-\x9f\ufffd\u2500-\u25ffƒˆ˜¤¦¨¬¯¸ˇ˘˙˚˛˝∂∏∫◊‡‰ﬁﬂ]   # hardly ever written
    | (?<=[a-z])[À-ÖØ-ÞŒŠŽŸ]                                  # a capital inside a word
    | (?<=[A-Za-z])[‚„‹‘“¡¿«¢£¥§¶±µ÷√]                        # an opening sign that ends a word
    | (?<=[A-Za-z])[†•°©®™¹²³¼½¾»›”](?=[a-z])                 # a closing sign inside one
    | (?<=[^\W\d])[≠≤≥≈∞∑∆](?=[^\W\d])|(?<=[A-Za-z]{2})[πΩ]    # mathematics inside a word
    | (?<=[ß-öø-ÿ])[À-ÖØ-Þ] | (?<=[A-Z])[À-ÖØ-ÞŒŠŽŸ](?=[a-z])
    | (?<!\S)[ÐÑÛË](?!\S) | (?<!\w)[ÒÔÕ](?=[A-Z][a-z]|nÕ)     # Mac dashes and quotes, misread
    | [‚†](?=[a-z])
    | (?<=[A-Za-z])[ŸŽšœ](?![a-z])
    | [À-ÖØ-öø-ž]{3}                                          # another script, misread
    """,
    re.VERBOSE,
)


def decode_string(raw: bytes) -> str:
    """Strict UTF-8, else Windows-1252."""
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("latin-1").translate(_WINDOWS_1252)


def decode_file(data: bytes) -> str:
    """A text file's content, with no byte-order mark and with every line ending in LF."""
    text = _decode(data).lstrip("\ufeff").rstrip("\x1a")
    return re.sub(r"\r\r?\n|\r", "\n", text)


def _decode(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _decode_legacy(data)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16: Latin text leaves every other byte zero.
    even, odd = data[0:200:2].count(0), data[1:200:2].count(0)
    if abs(even - odd) > len(data[:200]) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_legacy(data: bytes) -> str:
    """Choose the code page in which the accented words look least odd.

    General detectors guess wildly when, as here, a file has only a few non-ASCII bytes.
    """
    first = re.search(rb"[\x80-\xff]", data)
    start = max(first.start() - 2, 0) if first else 0
    words = _ACCENTED_WORD.findall(data, start, start + _SAMPLE_BYTES)[:2000]
    sample = b" ".join(words)
    if re.search(rb"[\xc2-\xc5\xe2][\x80-\xbf]", sample) and _mostly_utf8(words):
        return "".join(map(decode_string, data.splitlines(keepends=True)))
    oddness = {name: len(_UNLIKELY.findall(sample.decode(name, "replace"))) for name in _LEGACY}
    best = min(_LEGACY, key=oddness.__getitem__)
    if oddness["cp1252"] > len(words) / 2 and re.search(rb"[\x80-\xff]{4}", sample):
        best = _other_script(data[:_SAMPLE_BYTES]) or best
    if best == "cp1252":
        return data.decode("latin-1").translate(_WINDOWS_1252)
    return data.decode(best, "replace")


def _mostly_utf8(words: list[bytes]) -> bool:
    """True of a UTF-8 file into which a few lines in a legacy encoding were pasted."""
    return sum("\ufffd" not in word.decode(errors="replace") for word in words) >= len(words) / 2


def _other_script(sample: bytes) -> str | None:
    from charset_normalizer import from_bytes  # slow to import, and seldom needed

    windows_pages = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "cp950"]
    match = from_bytes(sample, cp_isolation=windows_pages).best()
    return match.encoding if match else None
