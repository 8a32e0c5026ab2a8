"""German states, and how an official place name differs from the one that people use."""

import re

import pycountry

from nonesuch.core.namelist import Region
from nonesuch.train.lists.spelling import one_line

_CODES = "SH HH NI HB NW HE RP BW BY SL BE BB MV SN ST TH"  # by their official keys, 01 to 16
STATES = [Region(pycountry.subdivisions.lookup(f"DE-{code}").name, code) for code in _CODES.split()]
STATE_CODES = {state.name: state.code for state in STATES}

# A title (", Stadt"), a Sorbian second name or a qualifier ("/Vogtl.", "(Saale)").
_ADDITION = re.compile(r"\s*[,/(].*")
_TITLE = (
    r"(?:Universitäts- und )?(?:Hanse|Luther|Schliemann)stadt|Stadt|Gemeinde|Flecken"
    r"|\w*[Ss]ee(?:heil)?bad|Heilbad|Thermalbad|(?:Luftk|K)urort"
)
_TITLES = re.compile(rf"^(?:{_TITLE}) (?=[A-ZÄÖÜ])|(?<! der) (?:{_TITLE})$")
# Longer ones come first: "a.d. Eigen" before "a.d." before "a.".
_ABBREVIATIONS = {
    "a.d.Eigen": "auf dem Eigen", "v.d.Hainich": "vor dem Hainich", "a.Darß": "auf dem Darß",
    "b.Hl.": "beim Heiligen", "i.Bay.": "in Bayern", "i.NB": "in Niederbayern",
    "i.OB": "in Oberbayern", "i.OFr.": "in Oberfranken", "i.UFr.": "in Unterfranken",
    "i.Sa.": "in Sachsen", "i.Schw.": "in Schwaben",
    "a.d.": "an der", "i.d.": "in der", "v.d.": "vor der", "a.": "am", "b.": "bei", "i.": "im",
    "Hann.": "Hannoversch", "O.L.": "Oberlausitz", "Odw.": "Odenwald", "OPf.": "Oberpfalz",
    "St.": "Sankt",
}  # fmt: skip
_ABBREVIATION = re.compile(rf"\b(?:{'|'.join(map(re.escape, _ABBREVIATIONS))})")


def everyday_name(official: str) -> str:
    """`Cottbus/Chóśebuz, Stadt` is `Cottbus`, and `Töging a.Inn, St` is `Töging am Inn`."""
    name = _TITLES.sub("", _ADDITION.sub("", one_line(official[:200])))
    name = _ABBREVIATION.sub(lambda short: f"{_ABBREVIATIONS[short[0]]} ", name.replace(". ", "."))
    return " ".join(name.split())
