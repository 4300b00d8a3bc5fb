import os

# The runs that tests make must stay off the page of a CI job.
os.environ.pop("GITHUB_STEP_SUMMARY", None)
