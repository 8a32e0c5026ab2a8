"""What the heading of a column says about it. The word lists are model-written."""

import re
import unicodedata
from functools import lru_cache


def words(heading: str) -> list[str]:
    """`Prénom_Usuel` and `prenomUsuel` both give `prenom`, `usuel`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200])
    letters = unicodedata.normalize("NFKD", spaced.casefold().replace("ı", "i").replace("ł", "l"))
    return re.findall(r"[^\W_]+", "".join(c for c in letters if unicodedata.category(c)[0] != "M"))


def _vocabulary(text: str) -> list[str]:
    return ["".join(words(word)) for word in text.split()]


_NAME = _vocabulary("""
    name names namen nom noms nome nomi nomes nombre nombres naam navn namn nimi név nume nazwa
    název ad adı isim nama tên denominazione denominación имя название назва όνομα שם اسم الاسم
    نام नाम নাম ชื่อ 名前 氏名 名称 姓名 名字 이름
""")
_PERSONAL = _vocabulary("""
    firstname forename givenname surname lastname familyname fullname vorname vornamen nachname
    familienname prénom prénoms preusuel cognome apellido voornaam fornavn förnamn etunimi imię
    nazwisko jméno soyad фамилия
""")
_PLACE = _vocabulary("""
    city cities town towns village villages place places settlement locality municipality commune
    ville comune città gemeinde ort stadt ciudad municipio localidad cidade gemeente plaats kommune
    miejscowość miasto obec şehir город місто
""")
# A column that is called just "name" wins over these.
_NAMED = (
    _PERSONAL
    + _PLACE
    + _vocabulary("placename cityname toponym ortsname gemeindename libellé bezeichnung")
)
# In order of preference.
_REGION = _vocabulary("""
    region regione regio região bölge регион 地域 state bundesland land province provincia
    provincie estado canton kanton województwo область prefecture 都道府県 省 il country pays país
    paese ülke страна county département kreis landkreis district sex gender geschlecht sexe sexo
    sesso género geslacht kön kjønn płeć cinsiyet пол 性別 性别 성별 style culture origin
    nationality language race faction category kategorie group type kind class
""")
_COUNT = _vocabulary("""
    count counts frequency freq occurrences births number num n total weight anzahl häufigkeit
    nombre fréquence effectif frecuencia cantidad frequência frequenza aantal antal antall liczba
    počet adet sayı sıklık количество частота 人数 percent prop proportion share
""")
_LATITUDE = _vocabulary("""
    latitude lat breitengrad breite latitud latitudine breedtegraad szerokość enlem широта 緯度 纬度
""")
_LONGITUDE = _vocabulary("""
    longitude lon lng long längengrad länge longitud longitudine lengtegraad długość boylam
    долгота 経度 经度
""")
_CODE = _vocabulary("id code codice código key schlüssel nr no rank rang index iso fips plz zip")
_ASIDE = _vocabulary("alt alternate alternative ascii old former file user sort")
_LIST = _vocabulary("names namen list liste lista towns cities villages places export report")
_HEADINGS = {*_NAME, *_NAMED, *_REGION, *_COUNT, *_LATITUDE, *_LONGITUDE, "id", "rank"}


@lru_cache(maxsize=1024)
def is_heading(cell: str) -> bool:
    """Whether a cell is very likely a heading, and not a name such as `Kansas City`."""
    parts = words(cell)
    return "".join(parts) in _HEADINGS or (0 < len(parts) < 4 and parts[-1] in ("name", "names"))


def is_title(cell: str) -> bool:
    parts = words(cell)
    is_numbered = re.search(r"\b(19|20)\d\d\b|^(table|tabelle) \d", " ".join(parts))
    return len(parts) > 1 and (bool(is_numbered) or any(part in _LIST for part in parts))


def is_kind_of_place(cell: str) -> bool:
    return "".join(words(cell)) in _PLACE


def is_personal(heading: str) -> bool:
    return "".join(words(heading)) in _PERSONAL


def name_rank(heading: str) -> int | None:
    """How surely a column holds the names: lower is surer, None is not at all."""
    parts = words(heading)
    if "".join(parts) in _NAME:
        return 0
    if not any(part in _NAME or part in _NAMED or part.endswith("name") for part in parts):
        return None
    if any(part in _REGION or part in _CODE for part in parts):
        return None
    return 2 if any(part in _ASIDE for part in parts) else 1


def region_rank(heading: str) -> tuple[bool, int] | None:
    """Whether the heading is that of a code, and where its word stands in order of preference."""
    parts = words(heading)
    ranks = [_REGION.index(part) for part in parts if part in _REGION]
    if not ranks and "".join(parts) in ("admin", "admin1", "adminname", "countrycode"):
        ranks = [_REGION.index("state")]
    return (any(part in _CODE for part in parts), min(ranks)) if ranks else None


def is_count(heading: str) -> bool:
    parts = words(heading)
    is_other = any(part in _CODE or part in ("population", "phone", "house") for part in parts)
    return bool(parts) and (parts[0] in _COUNT or parts[-1] in _COUNT[:3]) and not is_other


def is_latitude(heading: str) -> bool:
    return any(part in _LATITUDE for part in words(heading))


def is_longitude(heading: str) -> bool:
    return any(part in _LONGITUDE for part in words(heading))
