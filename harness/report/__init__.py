"""The output of a run: terminal text, `results.json`, JUnit XML and the HTML page."""
