import pytest

from course.classroom.matching import match_names
from course.classroom.roster import MAX_PEOPLE, parse_roster
from course.errors import UserError

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (12),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Núñez, Ana",0042,s1,ana,Group A,9.00,90
"Peña, José",0043,s2,jose,Group A,,
"Student, Test",99,,f00d,Group A,,
"""
EXPORTS = {
    "moodle": '"First name","Last name","ID number",Institution,"Email address","Quiz: A (Real)"\n'
    "Ana,Núñez,0042,,ana@example.org,-\nJosé,Peña,0043,,jose@example.org,7.50\n",
    "moodle in spanish": "\ufeffApellido(s);Nombre;Número de ID;Dirección de correo\r\n"
    "Núñez;Ana;0042;ana@example.org\r\nPeña;José;0043;jose@example.org\r\n",
    "moodle's grading sheet": 'Identifier,"Full name","Email address",Status\n'
    '"Participant 1","Ana Núñez",ana@example.org,x\n"Participant 2","José Peña",j@example.org,x\n',
    "canvas": CANVAS,
    "canvas, names apart": "LastName;FirstName;ID;SIS Login ID;Section\n    Points Possible;;;;\n"
    "Núñez;Ana;1;a;A\nPeña;José;2;j;A\nStudent;Test;3;t;A\n",
    "google": "Last Name,First Name,Email Address,Essay\nDate,,,Sep 1\nPoints,,,10\n"
    "Núñez,Ana,ana@example.org,8\nPeña,José,jose@example.org,\n",
    "google in spanish": "Apellidos,Nombre,Dirección de correo electrónico,Tarea\nFecha,,,1 mar\n"
    "Puntos,,,10\nNúñez,Ana,ana@example.org,8\nPeña,José,jose@example.org,\n",
    "a title, gaps and a total": "Lista de 2.º B\t\t\n\nN.º\tNOMBRE \tPrimer apellido\n"
    "1\t Ana\tNúñez\n\t\t\n2\tJosé\tPeña\n\tTotal: 2\t\n",
    "one person in two groups": "Name,Email,Groups\nAna Núñez,a@example.org,A\n"
    "Ana Núñez,a@example.org,B\nJosé Peña,j@example.org,A\n",
    "a list": "Ana Núñez\n\n  José   Peña\n",
    "a list, surnames first": "Núñez, Ana\rPeña, José\r",
    "a list under a heading": "Alumno/a\nNúñez, Ana\nPeña, José\n",
    "a numbered list": "Grupo B:\n1. Ana Núñez <ana@example.org>\n2) José Peña, 0043\n",
}


def roster_of(text, encoding="utf-8"):
    return parse_roster(text.encode(encoding), "roster.csv")


@pytest.mark.parametrize("export", EXPORTS)
def test_every_export_gives_the_same_people_first_name_first(export):
    assert [each.name for each in roster_of(EXPORTS[export]).people] == ["Ana Núñez", "José Peña"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_id_keeps_its_zeros_in_any_encoding(encoding):
    ana = roster_of(EXPORTS["moodle in spanish"][1:], encoding).people[0]
    assert (ana.name, ana.id, ana.email) == ("Ana Núñez", "0042", "ana@example.org")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("", "empty"),
        ("First name,Last name\n", "empty"),
        ("PK\x03\x04", "workbook"),
        ("Student,ID\nNúñez, Ana,42\n", "extra_cells"),
        ('Name,ID\n"Ana,1\nBea,2\nCai,3\n', "quotes"),
        ("Prénom,Nom,Groupe\nAna,Núñez,A\n", "no_headings"),
        ("Ana Núñez, José Peña, Eva Gil\n", "no_headings"),
        ("x" * 300, "long_name"),
        pytest.param("Ana\n" * (MAX_PEOPLE + 1), "too_many", id="too many"),
    ],
)
def test_what_cannot_be_read_for_sure_is_refused_with_its_cause(text, key):
    with pytest.raises(UserError) as raised:
        roster_of(text)
    assert raised.value.message.key == f"roster.{key}"


CLASS = roster_of(
    "Núñez Gil, Ana\nRuiz, Ana\nGarcía López, José\nLópez García, José\nO'Neil, Łukasz\n"
    "Sanz, Eva\nSanz, Eva\nde la Fuente, Mar\n王小明"
)


@pytest.mark.parametrize(
    ("typed", "kind", "people"),
    [
        ("ana nunez gil", "sure", ["Ana Núñez Gil"]),
        ("RUIZ, Ana", "sure", ["Ana Ruiz"]),
        ("Gil Ana Núñez", "sure", ["Ana Núñez Gil"]),
        ("lukasz o’neil", "sure", ["Łukasz O'Neil"]),
        ("López-García José", "sure", ["José López García"]),
        ("王 小明", "sure", ["王小明"]),
        ("Ana Núñez", "partial", ["Ana Núñez Gil"]),
        ("Ana María Ruiz", "partial", ["Ana Ruiz"]),
        ("Ana", "unsure", ["Ana Núñez Gil", "Ana Ruiz"]),
        ("José García", "unsure", ["José García López", "José López García"]),
        ("Eva Sanz", "unsure", ["Eva Sanz", "Eva Sanz"]),
        ("Ana R.", "unsure", ["Ana Ruiz"]),
        ("Ana Ruis", "unsure", ["Ana Ruiz"]),
        ("de la", "unsure", ["Mar de la Fuente"]),
        ("Ana Torres", "unknown", []),
    ],
)
def test_a_name_is_matched_only_where_one_person_fits(typed, kind, people):
    matching = match_names([typed], CLASS)
    (match,) = matching.matches
    found = [match.person] if match.person else match.candidates
    assert (match.kind, [person.name for person in found]) == (kind, people)
    assert len(matching.missing) == len(CLASS.people) - (kind in ("sure", "partial"))


def test_nobody_gets_two_pieces_of_work_unless_the_teacher_settles_it():
    names = ["Ana Ruiz", "ana ruiz", "Ana Núñez", "Ana Núñez Gil"]
    matching = match_names(names, CLASS)
    assert [match.kind for match in matching.matches] == ["shared", "shared", "unsure", "sure"]
    assert CLASS.people[1] not in matching.missing
    settled = match_names(names, CLASS, {1: CLASS.people[1]})
    assert [match.person for match in settled.matches[:2]] == [None, CLASS.people[1]]


@pytest.mark.parametrize(
    ("above", "people", "notices"),
    [
        ("", 2, []),
        ("Eva Gil\n", 3, []),
        ("# Biology\n", 2, []),
        ("Lista de 2.º B\n", 2, ["title"]),
        ("Class 7B\n\n", 2, ["title"]),
        ("Biología\n", 3, ["maybe_title"]),
        ("Computer Science 101\n", 3, ["maybe_title"]),
        ("Computer Science\n\n", 3, ["maybe_title"]),
        ("Eva List\n", 3, ["maybe_title"]),
    ],
)
def test_a_title_above_a_plain_list_is_left_out_or_pointed_out(above, people, notices):
    roster = roster_of(f"{above}Ana Núñez\nJosé Peña\n")
    assert len(roster.people) == people
    assert [notice.key for notice in roster.notices] == [f"roster.{key}" for key in notices]
