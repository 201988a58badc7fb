"""Printing a page from Chromium, and reading the paper back."""

from io import BytesIO
from typing import NamedTuple

import pypdfium2
import zxingcpp
from pypdf import PdfReader

DOTS_AN_INCH = 200


class Printed(NamedTuple):
    pages: int
    text: str  # of the first page, on one line
    smallest_type: float  # in points
    codes: list[str]  # what its QR codes hold


def printed(page, paper):
    pdf = page.pdf(format=paper)
    pages, sizes = PdfReader(BytesIO(pdf)).pages, []

    def measure(text, matrix, text_matrix, font, size):
        if text.strip():
            sizes.append(round(abs(size * matrix[0] * text_matrix[0]), 1))

    pages[0].extract_text(visitor_text=measure)
    first = pypdfium2.PdfDocument(pdf)[0]
    picture = first.render(scale=DOTS_AN_INCH / 72, grayscale=True).to_pil()
    text = " ".join(first.get_textpage().get_text_range().split())
    return Printed(len(pages), text, min(sizes), [code.text for code in zxingcpp.read_barcodes(picture)])
