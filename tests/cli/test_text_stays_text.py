"""Awkward text from a spec, a table and a subject, through every file that one run writes."""

import ast
import json
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

from markdown_it import MarkdownIt

from harness import engine
from harness.repro.script.source import arguments_source

TEXT = 'a\'"""</script><blink>]]>*/ {0} {{ 7 }} `b` [c](d)\nraise Broke\r\x1b[2J\x00\x85\u2028\\'
TEXT += "\N{GRINNING FACE}"
ADAPTER = f"""
import numpy as np
from harness import Adapter

TEXT = {TEXT!a}

def fails(x, y):
    raise ValueError(TEXT + "\\ud800")

class Subject(Adapter):
    name = version = TEXT
    ops = {{"mul": lambda x, y: x * np.resize(y, x.shape), "sub": fails}}
    from_numpy = to_numpy = staticmethod(np.asarray)

    def vjp(self, fn, inputs, cotangents):
        return fn(*inputs), [None, None]

    def structure(self, computation):
        computation.run(self.vjp)
        return [{{"text": TEXT, "kernels": 3}}]
"""
COMMON = {"family": "binary", "doc": TEXT, "backward": False, "dtypes": "float32"}
COMMON |= {"inputs": {"isinstance": [2], "map": [2]}, "values": [], "promotes": False}
SPECS = [
    # Python reads "coding: word" in a script's first lines as the name of an encoding.
    {"op": "an_encoding", "expr": "isinstance - map"},
    {
        "op": "product",
        "expr": "isinstance * map",
        "invalid": [{"why": TEXT, "shapes": {"map": [3]}}],
        "structure": [{"name": TEXT, "forward": {"kernels": 1}}],
    },
]
RUN = "harness run --specs own --op an_encoding --op product --subject mine.py --tolerances t.yaml"
RUN += " --level quick -n 0"


def tags_in(html):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append(tag)
    parser.feed(html)
    return tags


def test_every_file_of_a_run_holds_it_as_text(command, write, monkeypatch):
    # Its two ops are too few for the adapter's checks.
    monkeypatch.setattr("harness.runs.run.Run.examine", lambda *_: None)
    write("mine.py", ADAPTER)
    write("t.yaml", json.dumps({"rules": [{"reason": TEXT, "tight": 9}]}))
    for spec in SPECS:
        write(f"own/{spec['op']}.yaml", json.dumps(COMMON | spec))
    ended = command(RUN)
    assert ended.status == 1, ended.err
    assert "\x1b" not in ended.out + ended.err

    results = json.loads(Path("reports/results.json").read_text("utf-8"))
    assert results["notes"] == [f"tolerance from t.yaml (tight 9.0): {TEXT}"]
    assert {finding["kind"] for finding in results["findings"]} == {
        "exception",
        "no_error",
        "structure",
    }
    for finding in results["findings"]:
        script = Path("reports", finding["script"])
        names = [
            node.id for node in ast.walk(ast.parse(script.read_bytes())) if type(node) is ast.Name
        ]
        assert "Broke" not in names
        ran = subprocess.run([sys.executable, script], capture_output=True, text=True)
        assert (ran.returncode, "expected:" in ran.stdout) == (1, True), ran.stderr
        assert "TypeError" not in ran.stderr

    page, summary = (
        Path("reports", name).read_text("utf-8") for name in ("index.html", "summary.md")
    )
    assert "&lt;blink&gt;" in page
    assert "blink" not in tags_in(page)
    assert {"blink", "a"}.isdisjoint(tags_in(MarkdownIt().render(summary)))
    assert "\x1b" not in page + summary
    failures = ElementTree.parse("reports/junit.xml").findall(".//failure")
    assert {"</script><blink>]]>" in failure.text for failure in failures} == {True}

    assert command("harness accept reports --known known.yaml").status == 0
    assert command(f"{RUN} --known known.yaml").status == 0


def test_a_parameter_may_have_the_name_of_a_keyword():
    source = arguments_source([], {"lambda": TEXT}, lambda value: None)
    assert eval(f"dict({source})") == {"lambda": TEXT}


def test_the_names_of_an_op_and_a_tensor_stay_out_of_generated_c():
    source = """
        void forward(tensor x, tensor y) { y.data[0] = 2 * x.data[0]; }
        void gradient(tensor g, tensor y, tensor x, tensor dx) { dx.data[0] = 2 * g.data[0]; }
    """
    with engine.use_executor("fused"):
        x = engine.tensor([3.0], requires_grad=True).named(TEXT)
        y = engine.c_op(TEXT, source)((x + 1).named(TEXT * 2)) * 5
        assert (y.tolist(), engine.grad(y.sum(), x)[0].tolist()) == ([40], [10])
