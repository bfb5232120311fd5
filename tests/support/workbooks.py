"""The least that makes an .xlsx or an .ods file. Sheets are {name: rows}."""

from html import escape

from tests.support.samples import zipped

_OFFICE = "http://schemas.openxmlformats.org"


def xlsx(sheets, hidden=()):
    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    def sheet(rows):
        if isinstance(rows, str):
            return f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
        lines = (
            f'<row r="{y}">{"".join(cell(f"{chr(65 + x)}{y}", v) for x, v in enumerate(row))}</row>'
            for y, row in enumerate(rows, 1)
        )
        return sheet("".join(lines))

    def relations(kind, targets):
        kind = f"{_OFFICE}/officeDocument/2006/relationships/{kind}"
        each = (
            f'<Relationship Id="r{n}" Type="{kind}" Target="{t}"/>' for n, t in enumerate(targets)
        )
        return f"<Relationships>{''.join(each)}</Relationships>"

    names = "".join(
        f'<sheet name="{name}" r:id="r{n}" state="{"hidden" if name in hidden else "visible"}"/>'
        for n, name in enumerate(sheets)
    )
    parts = {f"worksheets/{n}.xml": sheet(rows) for n, rows in enumerate(sheets.values())}
    return zipped(
        {
            "_rels/.rels": relations("officeDocument", ["xl/workbook.xml"]),
            "xl/workbook.xml": f"<workbook><sheets>{names}</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": relations("worksheet", parts),
            **{f"xl/{name}": content for name, content in parts.items()},
        }
    )


def ods(sheets):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    def table(name, rows):
        lines = (f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{name}">{"".join(lines)}</table:table>'

    tables = "".join(table(name, rows) for name, rows in sheets.items())
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{tables}</office:document-content>",
        }
    )
