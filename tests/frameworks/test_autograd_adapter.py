"""HIPS autograd, run for real."""


def test_wrong_gradients_fail(quick):
    run = quick("autograd", "prod repeat_interleave")
    assert run.status == 1
    at_zero = run.problems("prod", phase="backward", kind="value")
    assert ("x=0", "nan") in {(one["worst"]["inputs"], one["worst"]["got"]) for one in at_zero}
    assert run.problems("repeat_interleave", phase="backward", kind="value", where="2, dim=-1")
    assert run.verdicts("repeat_interleave", where="repeats=2, dim=1") == {"pass"}
    assert not run.problems("prod", phase="forward")


def test_conventions_do_not_fail(quick):
    run = quick("autograd", "clamp sign")
    for op in ("clamp", "sign"):
        assert run.cases(op, "convention"), op
        assert not run.problems(op, kind="value"), op


def test_mapped_ops_pass(quick):
    ops = "chunk conv1d detach expand split squeeze"
    run = quick("autograd", ops)
    for op in ops.split():
        assert run.cases(op, "pass"), op
        assert not run.cases(op, "fail"), op


def test_missing_gradients_and_functions_are_unsupported(quick, write):
    write(
        "older.py",
        """
        import autograd.numpy
        from harness.adapters.autograd import AutogradAdapter as Subject

        del autograd.numpy.sinc
        """,
    )
    run = quick("older.py:Subject", "sinc cumprod")
    assert run.verdicts("sinc") == {"unsupported"}
    refused = run.problems("cumprod", "unsupported", phase="backward")
    assert any("VJP of cumprod" in one["message"] for one in refused)
    assert not run.cases("cumprod", "fail")
