"""Every refusal in the firmware is a code that lang/ words, and lang/ has no other."""

import ast
import string

from seqboard_base.firmware_path import FIRMWARE

LINES = [
    line.removeprefix("refusal.").split(" = ", 1)
    for name in ("en.txt", "typed/en.txt")
    for line in (FIRMWARE / "seqboard_fw/lang" / name).read_text(encoding="utf-8").splitlines()
    if line.startswith("refusal.")
]
SENTENCES = dict(LINES)
TREES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in FIRMWARE.rglob("*.py")}


def texts_in(node):
    constants = [each.value for each in ast.walk(node) if isinstance(each, ast.Constant)]
    return {value for value in constants if isinstance(value, str)}


def test_a_refusal_names_a_code_and_gives_the_values_of_its_sentence():
    calls = [
        node
        for tree in TREES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) in ("Illegal", "Malformed", "TooNew")
    ]
    assert len(calls) > 50
    for call in calls:
        for code in texts_in(call.args[0]):
            wanted = {name for _, name, _, _ in string.Formatter().parse(SENTENCES[code]) if name}
            assert wanted == {keyword.arg for keyword in call.keywords}, code


def test_an_objection_is_a_code():
    functions = ast.walk(TREES[FIRMWARE / "seqboard_fw/sequence/rules.py"])
    returned = [node for node in functions if isinstance(node, ast.Return)]
    codes = {code for node in returned for code in texts_in(node)}
    assert len(codes) > 10
    assert codes <= SENTENCES.keys()


def test_every_sentence_is_used_and_stands_once():
    assert SENTENCES.keys() <= {text for tree in TREES.values() for text in texts_in(tree)}
    assert len(SENTENCES) == len(LINES)
