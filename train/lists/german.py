"""German states, and how an official place name differs from the one that people use."""

import re

from nonesuch.namelist import Region

# In the order of their official keys, 01 to 16.
STATES = [
    Region("Schleswig-Holstein", "SH"),
    Region("Hamburg", "HH"),
    Region("Niedersachsen", "NI"),
    Region("Bremen", "HB"),
    Region("Nordrhein-Westfalen", "NW"),
    Region("Hessen", "HE"),
    Region("Rheinland-Pfalz", "RP"),
    Region("Baden-Württemberg", "BW"),
    Region("Bayern", "BY"),
    Region("Saarland", "SL"),
    Region("Berlin", "BE"),
    Region("Brandenburg", "BB"),
    Region("Mecklenburg-Vorpommern", "MV"),
    Region("Sachsen", "SN"),
    Region("Sachsen-Anhalt", "ST"),
    Region("Thüringen", "TH"),
]

# A title (", Stadt"), a Sorbian second name or a qualifier ("/Vogtl.", "(Saale)").
_ADDITION = re.compile(r"\s*[,/(].*")
_TITLE = (
    r"(?:Universitäts- und )?(?:Hanse|Luther|Schliemann)stadt|Stadt|Gemeinde|Flecken"
    r"|\w*[Ss]ee(?:heil)?bad|Heilbad|Thermalbad|(?:Luftk|K)urort"
)
_TITLES = re.compile(rf"^(?:{_TITLE}) (?=[A-ZÄÖÜ])|(?<! der) (?:{_TITLE})$")


def everyday_name(official: str) -> str:
    """`Hansestadt Stade` is `Stade`, and `Cottbus/Chóśebuz, Stadt` is `Cottbus`."""
    name = _TITLES.sub("", _ADDITION.sub("", official).strip())
    return re.sub(r"\bSt\. ?", "Sankt ", name)
