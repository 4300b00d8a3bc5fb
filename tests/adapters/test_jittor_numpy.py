"""What can be checked of the jittor adapter without jittor. `make check-jittor` does the rest."""


def test_numpy_2_is_refused_with_the_remedy(command):
    ended = command("harness run --subject jittor --op neg")
    assert ended.status == 2
    assert "numpy<2" in ended.err
    assert "--python" in ended.err
    assert "Traceback" not in ended.err
