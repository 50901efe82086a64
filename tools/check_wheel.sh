#!/bin/sh
# Builds the sdist, builds the wheel from it, and plays that wheel in a new virtual environment.
set -eu
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

.venv/bin/python -m build --quiet --outdir "$scratch"
cd "$scratch"
"$checkout/.venv/bin/python" -m venv venv
venv/bin/pip install -q ./*.whl

yes '' | tr '\n' ' ' | venv/bin/pypong --seed 1 --points 2 >installed.txt
yes '' | tr '\n' ' ' | "$checkout/pong" --seed 1 --points 2 | cmp - installed.txt
venv/bin/pypong quest --hero hard --seed 1 | grep 'Wawelski is dead'
venv/bin/pypong odds >/dev/null
venv/bin/python -c 'import pypong.envs' 2>&1 | grep 'pip install ".\[rl\]"'
ls venv/lib/*/site-packages/pypong/py.typed venv/lib/*/site-packages/pypong-*.dist-info/licenses/LICENSE
