"""The files that make the student's copy a repository that checks itself."""

INSTALL = "python -m pip install pytest"

GITHUB_WORKFLOW = f"""\
name: Check

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install pytest
        run: {INSTALL}
      - name: Check the work
        run: python -m pytest
"""

GITLAB_JOB = f"""\
check:
  image: python:3.12-slim
  timeout: 10 minutes
  before_script:
    - {INSTALL}
  script:
    - python -m pytest --junitxml=report.xml
  artifacts:
    when: always
    reports:
      junit: report.xml
"""

GITIGNORE = """\
__pycache__/
.DS_Store
.ipynb_checkpoints/
.pytest_cache/
.venv/
report.xml
venv/
"""


def ci_files() -> dict[str, bytes]:
    """Return the files by relative path."""
    return {
        ".github/workflows/check.yml": GITHUB_WORKFLOW.encode(),
        ".gitlab-ci.yml": GITLAB_JOB.encode(),
        ".gitignore": GITIGNORE.encode(),
    }
