import pytest

from nonesuch.core.errors import NonesuchError

LISTS = [
    "München Füssen Görlitz Pirna Lübeck Köln",
    "Ząbki Świnoujście Łódź Kraśnik Dąbrowa Śrem",
    "Şişli Üsküdar Çankaya Muğla İzmir Niğde",
    "Москва Тверь Казань Самара Пермь Рязань",
    "Αθήνα Πάτρα Βόλος Λάρισα Χανιά",
    "القاهرة دمشق بغداد بيروت تونس",
    "さくら 陽菜 美咲 ひなた 結衣",
]


@pytest.mark.parametrize("stray", [b"\xe9", b"\xff", b"\x92", b"\xc3"])
@pytest.mark.parametrize("names", LISTS)
def test_a_stray_byte_never_gives_the_wrong_names(read, names, stray):
    content = names.replace(" ", "\n").encode() + b"\nCaf" + stray + b"s\n"
    with pytest.raises(NonesuchError, match="--encoding"):
        read(content)
    assert read(content, encoding="utf-8").names == names.split()


@pytest.mark.parametrize("encoding", ["cp1252", "latin1", "cp1250", "mac-roman"])
def test_a_file_that_was_saved_garbled(read, workbook, encoding):
    garbled = LISTS[0].encode().decode(encoding).split()
    for content in "\n".join(garbled), workbook(towns=[[name] for name in garbled]):
        with pytest.raises(NonesuchError, match=r"should be '(München|Görlitz)'.*ftfy"):
            read(content)


@pytest.mark.parametrize(
    "content", ["name,region\nErfurt,ThÃ¼ringen\n", "Aachen\n" * 20_000 + "MÃ¼nchen\n"]
)
def test_garbled_regions_and_names_far_into_the_file(read, content):
    with pytest.raises(NonesuchError, match="garbled"):
        read(content)


def test_the_odd_garbled_name_is_only_mentioned(read):
    result = read("\n".join([*" ".join(LISTS).split(), "MÃ¸ller"]))
    assert "A few accents are garbled: 'MÃ¸ller' should be 'Møller'." in result.report.lines()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gb18030"])
@pytest.mark.parametrize("names", [*LISTS, "SÃO_PAULO Ângela", "Sněžka", "王 李 张 刘 陈 杨 黄 赵"])
def test_no_false_alarm(read, names, encoding):
    result = read(names.replace(" ", "\n").encode(encoding), encoding=encoding, casing="keep")
    assert result.names == names.split()
    assert "garbled" not in "".join(result.report.lines())
