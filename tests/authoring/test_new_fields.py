"""Fields from a list of names, from examples and from `expected` columns."""

import pytest

from maskscope.authoring.field_names import choices_text, fields_named, parse_choices
from maskscope.authoring.fields import FieldSpec, FieldType
from maskscope.authoring.inference import fields_from_examples, fields_from_rows
from maskscope.domain.errors import InputError

ORDER = (
    FieldSpec("customer", quoted=True),
    FieldSpec("order_number", quoted=True),
    FieldSpec("date", FieldType.DATE),
    FieldSpec("total", FieldType.NUMBER),
)


@pytest.mark.parametrize(
    "text",
    [
        "customer, order number, date, total",
        "Customer; Order Number; Date; Total;",
        "\ufeffcustomer\torder number\tdate\ttotal\r\n",
        "- customer\n- order number\n\n- date\n- total",
        "1. customer\n2) order number\n3. date\n4. total",
        "| customer | order number | date | total |",
        '["customer", "order number", "date", "total"]',
        "Fields: customer, order number, date and total.",
        "customer / order number / date / total",
        "customer order_number date total",
    ],
)
def test_any_usual_list_gives_the_same_fields(text):
    assert fields_named(text) == ORDER


@pytest.mark.parametrize(
    "text",
    [
        "客户、订单号、日期、总金额",
        "客户 订单号 下单日期 金额",
        "顧客，注文番号，日付，合計",
        "Kunde; Bestellnummer; Lieferdatum; Gesamtbetrag",
        "cliente, número de pedido, fecha de entrega, importe",
        "клиент, номер заказа, дата заказа, сумма",
        "العميل، رقم الطلب، تاريخ الطلب، المبلغ",
    ],
)
def test_types_are_guessed_in_other_scripts(text):
    assert [spec.type for spec in fields_named(text)] == [spec.type for spec in ORDER]


def test_a_name_is_read_by_its_main_word():
    names = "update, tax id, date of birth, number of guests, amount due, isPaid, unit price"
    kinds = "TEXT TEXT DATE INTEGER NUMBER BOOLEAN NUMBER"
    assert [spec.type.name for spec in fields_named(names)] == kinds.split()


def test_brackets_and_colons_say_more():
    text = "delivery (standard, express)\nitems (name, quantity)\nsummary: short, and plain"
    item = (FieldSpec("name", quoted=True), FieldSpec("quantity", FieldType.INTEGER))
    assert fields_named(text) == (
        FieldSpec("delivery", FieldType.CHOICE, choices=("standard", "express")),
        FieldSpec("items", FieldType.GROUP, is_list=True, children=item),
        FieldSpec("summary", description="short, and plain"),
    )


@pytest.mark.parametrize("text", ["", "[a-z]+,\\d{2}", '{"a": 1, "b": 2}', 'root ::= "a" | "b"'])
def test_other_text_is_not_a_list_of_names(text):
    assert fields_named(text) == ()


@pytest.mark.parametrize(
    "choices", [("a", "b, c", " d", '"e"', "", "1", "甲、乙", 'x", y'), (1, 2.5, True, "x", "3")]
)
def test_choices_are_read_back_as_they_were(choices):
    assert parse_choices(choices_text(choices), choices) == choices


def test_examples_that_differ_give_nullable_fields():
    text = '{"a": 1, "b": "x", "c": [{"d": "2024-01-31"}]}\n{"a": 2.5, "b": null}'
    assert fields_from_examples(text) == (
        FieldSpec("a", FieldType.NUMBER),
        FieldSpec("b", may_be_missing=True, quoted=True),
        FieldSpec("c", FieldType.GROUP, True, "", True, children=(FieldSpec("d", FieldType.DATE),)),
    )
    with pytest.raises(InputError, match="Line 2 "):
        fields_from_examples("{}\n{a: 1}")


def test_expected_columns_give_fields():
    columns = ("text", "expected.city", "Expected.zip", "expected.size.n", "expected.mood")
    cells = [
        ("In Oslo 0150", "Oslo", "0150", "3", "good"),
        ("In Oslo 1150", "Oslo", "1150", "4", "bad"),
        ("In Rome", "Rome", "", "5", "good"),
        ("In Rome 2", "Rome", "2", "6", "bad"),
        ("Not labelled", "", "", "", ""),
    ]
    assert fields_from_rows(dict(zip(columns, row, strict=True)) for row in cells) == (
        FieldSpec("city", quoted=True),
        FieldSpec("zip", may_be_missing=True, quoted=True),
        FieldSpec("size", FieldType.GROUP, children=(FieldSpec("n", FieldType.INTEGER),)),
        FieldSpec("mood", FieldType.CHOICE, choices=("good", "bad")),
    )


def test_one_expected_column_holds_objects_or_labels():
    rows = [{"text": "t", "expected": cell} for cell in ('{"n": 1}', '{"m": true}')]
    assert [(spec.type.name, spec.may_be_missing) for spec in fields_from_rows(rows)] == [
        ("INTEGER", True),
        ("BOOLEAN", True),
    ]
    rows = [{"text": "", "expected": cell} for cell in "abab"]
    assert fields_from_rows(rows) == (FieldSpec("label", FieldType.CHOICE, choices=("a", "b")),)
    with pytest.raises(InputError, match="no expected values"):
        fields_from_rows([{"text": "t"}])
