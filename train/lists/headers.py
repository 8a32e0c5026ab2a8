"""What a heading or a key says about the values under it. The word lists are model-written."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=2**12)
def words(heading: str) -> list[str]:
    """`Prénom_Usuel` and `prenomUsuel` both give `prenom`, `usuel`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200])
    letters = unicodedata.normalize("NFKD", spaced.casefold().replace("ı", "i").replace("ł", "l"))
    return re.findall(r"[^\W_]+", "".join(c for c in letters if unicodedata.category(c)[0] != "M"))


def terms(heading: str) -> list[str]:
    """The words without numbers, such as the footnote in `Count3`."""
    return list(filter(None, (word.rstrip("0123456789") for word in words(heading))))


def _vocabulary(text: str) -> list[str]:
    return ["".join(words(word)) for word in text.split()]


NAME = _vocabulary("""
    name names namen nom noms nome nomi nomes nombre nombres naam navn namn nimi név nume nazwa
    název ad adı isim nama tên denominazione denominación имя название назва όνομα שם اسم الاسم
    نام नाम নাম ชื่อ 名前 氏名 名称 姓名 名字 이름""")
PERSONAL = _vocabulary("""
    firstname forename givenname surname lastname familyname fullname vorname vornamen nachname
    familienname prénom prénoms preusuel cognome apellido voornaam fornavn förnamn etunimi imię
    nazwisko jméno soyad фамилия firstnames surnames lastnames familynames""")
PLACE = _vocabulary("""
    city cities town towns village villages place places settlement locality municipality commune
    ville comune città gemeinde ort stadt ciudad municipio localidad cidade gemeente plaats kommune
    miejscowość miasto obec şehir город місто municipalities communes municipios cidades gemeinden
    placename cityname toponym topónimo ortsname gemeindename libellé bezeichnung""")
# In order of preference.
REGION = _vocabulary("""
    region regione regio região bölge регион 地域 state bundesland land province provincia
    provincie estado uf canton kanton województwo область prefecture 都道府県 省 il admin adminname
    country countrycode pays país paese ülke страна county département kreis landkreis district
    distrito continent sex gender geschlecht sexe sexo sesso género geslacht kön kjønn płeć cinsiyet
    пол 性別 性别 성별 style culture origin nationality language race realm faction category
    kategorie group type kind class""")
SEX = _vocabulary("""
    f m w u female females male males unisex neutral girl girls boy boys women men feminine
    masculine weiblich männlich mädchen jungen femmes hommes filles garçons mujeres hombres""")
COUNT = _vocabulary("""
    count counts frequency freq occurrences births anzahl häufigkeit nombre fréquence effectif
    frecuencia cantidad frequência frequenza aantal antal antall liczba počet adet sayı sıklık
    количество частота 人数 percent prop proportion share number num n total""")
LATITUDE = _vocabulary("""
    latitude lat breitengrad breite latitud latitudine breedtegraad szerokość enlem широта 緯度 纬度
    intptlat""")
LONGITUDE = _vocabulary("""
    longitude lon lng long längengrad länge longitud longitudine lengtegraad długość boylam
    долгота 経度 经度 intptlong""")
CODE = _vocabulary("""
    id code codice código key schlüssel nr no rank rang index iso fips plz zip year""")
# Something beside the list: other names, and remarks on it.
ASIDE = _vocabulary("""
    alt alternate alternative alternatenames aliases nicknames variants translations ascii old file
    former user sort meaning origem origine herkunft bedeutung significado note notes description
    source sources references licence license credits tags keywords meta metadata languages vars
    columns contents contributing related installation usage links quotes head""")
_HEADINGS = {*NAME, *PERSONAL, *PLACE, *REGION, *SEX, *COUNT, *LATITUDE, *LONGITUDE, "id", "rank"}
_HEADINGS = (_HEADINGS | {"word", "value", "label"}) - {"f", "m", "w", "u"}


def means(heading: str, vocabulary: list[str]) -> bool:
    return "".join(terms(heading)) in vocabulary


def mentions(heading: str, vocabulary: list[str]) -> bool:
    return any(term in vocabulary for term in terms(heading))


def is_heading(cell: str) -> bool:
    """Whether a cell is very likely a heading, and not a name such as `Kansas City`."""
    parts = words(cell)
    return "".join(parts) in _HEADINGS or (0 < len(parts) < 4 and parts[-1] in ("name", "names"))


def name_rank(heading: str) -> int:
    """How surely a column holds the names, from 0 for not at all to 3 for plain `name`."""
    if means(heading, NAME):
        return 3
    is_name = mentions(heading, [*NAME, *PERSONAL, *PLACE, "label"])
    is_other = mentions(heading, [*REGION, *CODE, "owner", "author", "parent"])
    if is_other or not (is_name or heading.lower().endswith("name")):
        return 0
    return 1 if mentions(heading, ASIDE) else 2


def holds_names(key: str) -> bool:
    is_members = key == "*" or means(key, [*SEX, "members", "districts"])
    return is_members or (is_heading(key) and name_rank(key) > 1)
