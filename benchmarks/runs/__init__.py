"""The same cases three ways: by `harness run`, by a plain pytest suite, and as bare calls."""
