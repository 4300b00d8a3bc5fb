"""MyGrad, run for real."""


def test_a_tie_loses_its_gradient(quick):
    run = quick("mygrad", "maximum")
    assert run.status == 1
    lost = run.problems("maximum", phase="backward", kind="value", where="use=shared")
    assert lost
    assert all(float(problem["worst"]["got"]) == 0 for problem in lost)
    assert not run.problems("maximum", phase="forward", kind="value")


def test_conventions_and_mapped_ops_do_not_fail(quick):
    ops = "conv1d detach graph_intermediate_output max max_pool1d softmax_all"
    run = quick("mygrad", ops)
    for op in ops.split():
        assert run.cases(op, "pass"), op
        assert not run.cases(op, "fail"), op
    assert run.cases("max", "convention")


def test_missing_gradients_and_functions_are_unsupported(quick, write):
    write(
        "older.py",
        """
        import mygrad
        from harness.adapters.mygrad import MyGradAdapter as Subject

        del mygrad.sinc
        """,
    )
    run = quick("older.py:Subject", "sinc sign")
    assert run.verdicts("sinc") == {"unsupported"}
    refused = run.problems("sign", "unsupported", phase="backward")
    assert any("non-constant" in problem["message"] for problem in refused)
    assert not run.cases("sign", "fail")


def test_ranges_products_and_the_ranking_loss_have_right_values(quick):
    ops = "linspace margin_ranking_loss multi_dot"
    run = quick("mygrad", ops, groups="shapes values")
    for op in ops.split():
        assert run.cases(op, "pass"), op
        assert not run.problems(op, kind="value"), op
