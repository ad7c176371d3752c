"""QR codes, for a link that a phone across the room should open."""

from functools import lru_cache

import segno
from markupsafe import Markup


@lru_cache(maxsize=1024)
def qr_code(address: str) -> Markup:
    code = segno.make_qr(address, error="L")
    svg = code.svg_inline(svgclass=None, lineclass=None, omitsize=True, light="#fff", border=3)
    return Markup('<span class="qr" role="img" aria-label="QR code of the link">{}</span>').format(
        Markup(svg)
    )
