# Each target sets up its own environment. To choose the Python: make test PYTHON=python3.13
PYTHON ?= python3
QUICK = tests/solution tests/submission tests/base \
	$(addprefix tests/grading/test_,prices.py lines.py speed.py) tests/course/test_transcripts.py
IN_FIREFOX = tests/web/test_game_page.py tests/web/test_site.py tests/classroom/pages/test_marking.py \
	tests/classroom/pages/test_report.py::test_a_student_steps_follows_a_line_prints_and_reads_on_a_phone

.PHONY: demo test quick lint windows firefox

demo: .venv/ready
	@.venv/bin/hangman grade examples/tie_bug.py; test $$? -eq 1  # 1: not full marks
	@echo
	@.venv/bin/hangman grade-class examples/class --out build/demo

test: .venv-dev/ready
	.venv-dev/bin/pytest -n auto --dist worksteal -q -rs

# The grader's own promises, in under a minute.
quick: .venv-dev/ready
	.venv-dev/bin/pytest -n auto --dist worksteal -q $(QUICK)

# The student's copy and the main commands on Windows Python. It needs Wine and micromamba.
windows: .venv-dev/ready
	.ci/windows

# The feedback page, the marking page, the game and the site in Firefox. It needs Firefox and npm.
# Newer releases of Playwright send a command that Firefox ESR does not know.
firefox: .venv-dev/ready
	.venv-dev/bin/uv pip install --quiet --python .venv-dev --target build/firefox 'playwright==1.60.*'
	HANGMAN_TEST_BROWSER=firefox PYTHONPATH=$(CURDIR)/build/firefox .venv-dev/bin/pytest -q $(IN_FIREFOX)

lint: .venv-dev/ready
	.venv-dev/bin/ruff check .
	.venv-dev/bin/ruff format --check .
	.venv-dev/bin/mypy
	.venv-dev/bin/mypy starter
	.venv-dev/bin/lint-imports

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --editable .
	@touch $@

# uv installs these in a fraction of the time that pip takes.
.venv-dev/ready: pyproject.toml
	$(PYTHON) -m venv .venv-dev
	.venv-dev/bin/python -m pip install --quiet uv
	.venv-dev/bin/uv pip install --quiet --python .venv-dev --compile-bytecode --editable '.[dev]'
	@touch $@
