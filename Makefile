# make        builds ./pong          make test    runs the tests
# make run    builds and plays it    make lint    checks the style
# make play   the Python game        make bench   measures speed beside the peers
# make fuzz   a long fuzzing run     make clean   removes all that these made

PYTHON ?= $(shell command -v python3.14 || echo python3)
CFLAGS ?= -O2
WARNINGS = -std=c11 -Wall -Wextra -Werror -Wvla
FUZZ_SECONDS ?= 300

ENGINE = $(wildcard csrc/*)
C_FILES = $(ENGINE) $(wildcard src/* tests/c/*)
BIN = .venv/bin

# $(call need,PROGRAM,WHAT TO INSTALL)
need = @command -v $(firstword $(1)) >/dev/null || { echo "$(1) is missing. Install $(2)." >&2; exit 1; }
COMPILER = a C compiler (Debian: apt install build-essential; macOS: xcode-select --install)
NEW_PYTHON = Python 3.14 or later, with venv and headers, or name one: make PYTHON=python3.14

.PHONY: run play test lint bench check-wheel fuzz clean
.PRECIOUS: .venv/%.group

pong: $(wildcard src/*) $(ENGINE)
	$(call need,$(CC),$(COMPILER))
	$(CC) $(WARNINGS) $(CFLAGS) src/pong.c -o $@

run: pong
	@./pong $(ARGS)

play: .venv/pypong.installed
	@$(BIN)/python -m pypong $(ARGS)

test: pong .venv/pypong.installed .venv/test.group
	$(BIN)/python -m pytest -n 4 --dist worksteal -rs $(ARGS)

lint: .venv/pypong.installed .venv/test.group .venv/lint.group .venv/bench.group
	$(call need,cppcheck,cppcheck (Debian: apt install cppcheck; macOS: brew install cppcheck))
	$(BIN)/cpplint --quiet --extensions=c,h $(C_FILES)
	cppcheck -q --error-exitcode=1 --enable=all --suppress=missingIncludeSystem src/
	cppcheck -q --error-exitcode=1 --enable=all --suppress=missingIncludeSystem --suppress=unusedFunction \
		csrc/ tests/c/
	$(BIN)/clang-format -n --Werror $(C_FILES)
	$(BIN)/python tools/check_structure.py $(C_FILES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: pong .venv/pypong.installed .venv/bench.group
	$(BIN)/python -m compileall -q pypong
	$(BIN)/python -m benchmarks $(ARGS)

check-wheel: pong .venv/test.group
	tools/check_wheel.sh

fuzz:
	$(call need,clang,clang with libFuzzer (Debian: apt install clang libclang-rt-dev))
	mkdir -p build/corpus
	clang -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
		tests/c/fuzz_target.c csrc/*.c -o build/fuzz
	build/fuzz -max_total_time=$(FUZZ_SECONDS) -max_len=512 -artifact_prefix=build/ build/corpus

clean:
	rm -rf pong a.out build dist .venv *.egg-info *.so .hypothesis .mypy_cache .pytest_cache .ruff_cache
	find . -name __pycache__ -prune -exec rm -r {} +

# Each stamp is written last, so a set-up that failed half-way is run again.
.venv/created:
	@$(PYTHON) -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 14))' 2>/dev/null || \
		{ echo "$(PYTHON) will not do. Install $(NEW_PYTHON)" >&2; exit 1; }
	$(PYTHON) -m venv .venv
	touch $@

.venv/pypong.installed: .venv/created pyproject.toml setup.py $(ENGINE)
	$(call need,$(CC),$(COMPILER))
	$(BIN)/pip install -q -e '.[rl]'
	touch $@

.venv/%.group: .venv/created pyproject.toml
	$(BIN)/pip install -q --group $*
	touch $@
