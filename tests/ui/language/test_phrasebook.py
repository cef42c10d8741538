import random

import pytest

from maskscope.constraints.explain import explain
from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import ConstraintSpec
from maskscope.runs.token_cells import token_count
from maskscope_ui.language.phrasebook import Phrasebook
from maskscope_ui.language.translation import localised

BOOK = Phrasebook(
    {
        "%1.": "%L1。",
        "%1 or %2": "%L1 或 %L2",
        "a space": "空格",
        "line %1": "第 %1 行",
        "%1 has no header row.": "%1 没有表头行。",
        "Try again.": "请重试。",
        "%1 is missing.": "缺少 %1。",
        "No rule is called `%1`.": "没有名为 `%1` 的规则。",
        "Cannot read %1: %2.": "无法读取 %1：%L2。",
        "it is read-only": "它是只读的",
        "the next character must be %1": "下一个字符必须是 %L1",
    }
)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("No rule is called `a`. Try again.", "没有名为 `a` 的规则。请重试。"),
        ("Who knows. Try again.\nLine 3", "Who knows. 请重试。\n第 3 行"),
        ("无法恢复。Try again.", "无法恢复。请重试。"),
        ("The next character must be a space.", "下一个字符必须是空格。"),
        ("The next character must be `a`, `b` or a space.", "下一个字符必须是 `a`、`b` 或空格。"),
        ("Cannot read x.csv: it is read-only.", "无法读取 x.csv：它是只读的。"),
        ("Cannot read x.csv: Is a directory.", "无法读取 x.csv：Is a directory。"),
    ],
)
def test_known_sentences_are_translated_with_their_phrases(message, expected):
    assert BOOK.translate(message) == expected


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("No rule is called `a space`.", "没有名为 `a space` 的规则。"),
        ("No rule is called `Go. Try again. %1`.", "没有名为 `Go. Try again. %1` 的规则。"),
        ("a space has no header row.", "a space 没有表头行。"),
        ("The next character must be `1 or 2`.", "下一个字符必须是 `1 or 2`。"),
    ],
)
def test_values_and_code_are_left_as_they_are(message, expected):
    assert BOOK.translate(message) == expected


@pytest.mark.parametrize(
    "message",
    [
        "cats or dogs",
        "The file that you asked for is missing.",
        "The next character must be something new.",
        "No rule is called `a` or `b`.",
        "`Try again.`",
        "Something new happened.",
        "  ",
        "a space or " * 80 + "what",
    ],
)
def test_a_doubtful_match_stays_english(message):
    assert BOOK.translate(message) == message


def test_english_costs_nothing_and_changes_nothing():
    message = "The schema is empty."
    assert localised(message) is message


def test_a_real_explanation_is_chinese_throughout(chinese):
    schema = '{"properties": {"city": {"enum": ["Dublin", "Munich"]}}, "required": ["city"]}'
    constraint = read_constraint(
        ConstraintSpec(kind="json_schema", source=schema, layout="compact")
    )
    assert localised(explain(constraint, b'{"city":"', b"Berlin").message) == (
        "第 1 行，`/city` 处的 `enum`：下一个字符必须是 `D` 或 `M`，而这个词元以 `B` 开头。"
    )


def test_a_real_error_is_chinese_with_its_place_and_its_hint(chinese):
    with pytest.raises(ConstraintError) as raised:
        read_constraint(ConstraintSpec(kind="regex", source="ab)"))
    assert localised(str(raised.value)) == (
        "第 1 行第 3 列：这个 `)` 没有对应的左括号。要匹配圆括号，请写 `\\)`。"
    )


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Line 2, column 6: `,` is not expected here.", "第 2 行第 6 列：这里不应出现 `,`。"),
        (
            "The preset /a/p.json is damaged: Extra stuff at line 6, column 5.",
            "预设 /a/p.json 已损坏：Extra stuff at line 6, column 5。",
        ),
        (
            "Ollama drops `maxItems` without `items`.",
            "没有 `items` 时，Ollama 会忽略 `maxItems`。",
        ),
    ],
)
def test_of_several_templates_that_match_the_one_that_was_used_wins(chinese, message, expected):
    assert localised(message) == expected


def test_a_count_of_one_is_singular_and_still_translated(chinese):
    assert (token_count(1), token_count(1200)) == ("1 token", "1,200 tokens")
    assert localised(token_count(1200)) == "1,200 个词元"
    assert localised("0.06 s, 38 tokens in 1 pass") == "0.06 秒，38 个词元，1 次前向计算"


def test_no_quoted_text_is_ever_changed(chinese):
    words = [
        "the end",
        "a space",
        " or ",
        ", and ",
        ". ",
        ": ",
        "(",
        ")",
        '"',
        "%1",
        "line 2",
        "中",
    ]
    chance = random.Random(0)
    for _ in range(300):
        one, other = ("".join(chance.choices(words, k=4)) for _ in range(2))
        said = localised(f"The model wanted `{one}` (9%) and had to write `{other}`.")
        assert said == f"模型想写 `{one}`（9%），却只能写 `{other}`。"
