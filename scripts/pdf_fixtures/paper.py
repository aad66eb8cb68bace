"""Sets lines of text in columns, and writes them as a PDF."""

import unicodedata
import zlib
from collections.abc import Callable

# Of the printable ASCII characters in Helvetica, in thousandths of its size.
WIDTHS = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, *[556] * 10,
    278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556,
    833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
    333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333,
    500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
]
TOP, BOTTOM = 800.0, 90.0


class Paper:
    """A4 pages. `foot` and `head` are called on either side of each page break."""

    def __init__(self, font: str = "Helvetica", size: float = 8, leading: float = 12) -> None:
        self.font, self.size, self.leading = font, size, leading
        self.pages: list[list[tuple[float, float, str]]] = [[]]
        self.y = TOP
        self.foot: Callable[[], None] = lambda: None
        self.head: Callable[[], None] = lambda: None

    def width(self, text: str) -> float:
        if self.font == "Courier":
            return 0.6 * self.size * len(text)
        codes = (ord(unicodedata.normalize("NFD", letter)[0]) - 32 for letter in text)
        return sum(WIDTHS[code] if code < len(WIDTHS) else 556 for code in codes) * self.size / 1000

    def put(self, columns: str, cells: str, above: float = 0) -> None:
        """`columns` are places, flush right with > and centred with ^. Bars part the `cells`."""
        for column, text in zip(columns.split(), cells.split("|")):
            share = {">": 1, "^": 0.5}.get(column[-1], 0)
            left = float(column.rstrip(">^")) - share * self.width(text)
            if text:
                self.pages[-1].append((left, self.y + above, text))

    def line(self, columns: str, *lines: str) -> None:
        for cells in lines:
            self.put(columns, cells)
            self.y -= self.leading

    def row(self, columns: str, *lines: str) -> None:
        """Lines that stay together on one page. Empty ones are left out."""
        if self.y - len(lines) * self.leading < BOTTOM:
            self.turn()
        self.line(columns, *(cells for cells in lines if cells.strip("|")))

    def skip(self, lines: float = 1) -> None:
        self.y -= lines * self.leading

    def turn(self) -> None:
        self.foot()
        self.pages.append([])
        self.y = TOP
        self.head()

    def table(self, columns: str, *header: str, title: str = "") -> None:
        """Starts a table, whose header each later page repeats."""
        def head() -> None:
            self.line("40 555>", "Larkspur Bank|PAT Q SAMPLE")
            self.skip()
            self.line("40", title and f"{title} (continued)")
            self.line(columns, *header)

        self.head = lambda: None
        if self.y < BOTTOM + 6 * self.leading:
            self.turn()
        self.skip()
        self.line("40", title)
        self.line(columns, *header)
        self.head = head

    def pdf(self, numbering: str = "Page {} of {}") -> bytes:
        kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(self.pages)))
        objects = [
            b"<</Type/Catalog/Pages 2 0 R>>",
            f"<</Type/Pages/Kids[{kids}]/Count {len(self.pages)}/MediaBox[0 0 595 842]"
            "/Resources<</Font<</F 3 0 R>>>>>>".encode(),
            f"<</Type/Font/Subtype/Type1/BaseFont/{self.font}/Encoding/WinAnsiEncoding>>".encode(),
        ]
        for number, page in enumerate(self.pages, 1):
            texts = [*page, (270, 30, numbering.format(number, len(self.pages)))]
            stream = zlib.compress("".join(
                f"BT /F {self.size} Tf {x:.2f} {y:.2f} Td <{text.encode('cp1252').hex()}> Tj ET\n"
                for x, y, text in texts
            ).encode())
            objects += [
                b"<</Type/Page/Parent 2 0 R/Contents %d 0 R>>" % (len(objects) + 2),
                b"<</Length %d/Filter/FlateDecode>>stream\n%s\nendstream" % (len(stream), stream),
            ]
        out, index = b"%PDF-1.4\n", b"0000000000 65535 f \n"
        for number, body in enumerate(objects, 1):
            index += b"%010d 00000 n \n" % len(out)
            out += b"%d 0 obj\n%s\nendobj\n" % (number, body)
        size = len(objects) + 1
        return out + b"xref\n0 %d\n%strailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (
            size, index, size, len(out)
        )
