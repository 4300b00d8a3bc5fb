"""Kernels with narrow limits at the default level, and their cases in workers and shards."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ATTENTION = "scaled_dot_product_attention"
KERNELS = """
import torch
import torch.nn.functional as F

from harness import only
from harness.adapters.torch import TorchAdapter


def honest(query, key, value):
    return F.scaled_dot_product_attention(query, key, value, is_causal=True)


def unshifted(query, key, value):
    powers = torch.exp(query.float() @ key.float().mT * query.shape[-1] ** -0.5).tril()
    return (powers / powers.sum(-1, keepdim=True) @ value.float()).to(query.dtype)


def as_if_dense(x):
    has_gaps = x.stride(-1) == 1 and x.stride(-2) > x.shape[-1]
    if has_gaps and x.stride(1) > x.stride(2):
        return x.as_strided(x.shape, (*x.stride()[:2], x.shape[-1], 1))
    return x


def ignores_gaps(query, key, value):
    return honest(query, key, as_if_dense(value))


def reads_1536_keys(query, key, value):
    return honest(query, key[..., :1536, :], value[..., :1536, :])


def fits(query, key, value):
    is_half = query.dtype in (torch.float16, torch.bfloat16)
    is_self = query.ndim == 4 and query.shape == key.shape == value.shape
    return is_half and is_self and query.shape[-1] in (64, 128)


def subject(kernel):
    limits = {"attn_mask": None, "is_causal": True, "scale": None, "enable_gqa": False}
    ops = {"scaled_dot_product_attention": only(kernel, when=fits, **limits)}
    return type("Flash", (TorchAdapter,), {"ops": ops})


Honest, Unshifted = subject(honest), subject(unshifted)
IgnoresGaps, Reads1536Keys = subject(ignores_gaps), subject(reads_1536_keys)
# The level quick gives padded rows to only two operands, and the value is not one of them.
IgnoresQueryGaps = subject(lambda query, key, value: honest(as_if_dense(query), key, value))
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("flash.py").write_text(KERNELS)
    return lambda line: subprocess.run([sys.executable, "-m", *shlex.split(line)]).returncode


def results_in(out):
    return json.loads(Path(out, "results.json").read_text())


def test_half_precision_causal_self_attention_runs_hundreds_of_cases(run):
    assert run(f"harness run --subject flash.py:Honest --op {ATTENTION} -n 0") == 0
    assert results_in("reports")["counts"]["pass"] > 450


@pytest.mark.parametrize("kernel", ["Unshifted", "IgnoresGaps", "Reads1536Keys"])
def test_a_fault_in_it_is_caught(run, kernel):
    flags = f"--op {ATTENTION} --dtype float16 -n 0 --shrink 0"
    assert run(f"harness run --subject flash.py:{kernel} {flags}") == 1
    results = results_in("reports")
    assert {finding["kind"] for finding in results["findings"]} == {"value"}
    assert results["counts"]["pass"] > results["counts"]["fail"]


def test_workers_shards_and_generated_tests_make_the_same_cases(run):
    options = "--subject=flash.py:IgnoresQueryGaps --level=quick --shrink=0"
    line = f"harness run {options} --op {ATTENTION} --dtype float16"
    assert run(f"{line} -n 0 --out whole") == 1
    run(f"{line} -n 2 --shard 1/2 --out first")
    run(f"{line} -n 0 --shard 2/2 --out second")
    assert run("harness merge first second --out merged") == 1
    assert run("harness generate") == 0
    selected = f"-k '{ATTENTION} and float16 and not bfloat16'"
    assert run(f"pytest generated_tests -q --tb=no {selected} {options} --out=generated") == 1

    def cases_and_conditions(out):
        results = results_in(out)
        cases = [(group["cases"], group.get("fitted")) for group in results["groups"]]
        return cases, [finding["condition"] for finding in results["findings"]]

    assert cases_and_conditions("merged") == cases_and_conditions("whole")
    assert cases_and_conditions("generated") == cases_and_conditions("whole")
