#!/usr/bin/env bash
# Runs the window against a real llama-server. What is missing is fetched into build/real-model: llama.cpp from
# conda-forge, and a model from Hugging Face (0.7 GB). Set FAULTLINE_TEST_MODEL to use a GGUF file of your own.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$PWD/build/real-model
mkdir -p "$work"

export PATH=$PATH:$work/llama/bin
if ! command -v llama-server >/dev/null; then
    command -v micromamba >/dev/null || { echo "Install llama.cpp, or micromamba to have it fetched." >&2 && exit 1; }
    micromamba create --yes --quiet --prefix "$work/llama" --channel conda-forge 'llama.cpp=*=cpu*'
fi

export FAULTLINE_TEST_MODEL=${FAULTLINE_TEST_MODEL:-$work/SmolLM2-360M-Instruct.gguf}
if [[ ! -e $FAULTLINE_TEST_MODEL ]]; then
    python3 -m venv "$work/python"
    "$work/python/bin/pip" install --quiet --requirement tests/real-model/requirements.txt
    "$work/python/bin/python" tests/real-model/convert.py HuggingFaceTB/SmolLM2-360M-Instruct "$FAULTLINE_TEST_MODEL"
fi

QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 QTEST_FUNCTION_TIMEOUT=1800000 build/tests/tst_model runsOnARealLlamaServer
