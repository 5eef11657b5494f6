#!/bin/sh
# Prepare llama.cpp's server and SmolLM2-135M-Instruct in a folder, for tests/live/test_real_model.py.
# Needs micromamba and python3. Prints the variables that the test reads:
#   eval "$(.ci/small-model.sh FOLDER)"
set -eu
mkdir -p "${1:?give a folder}"
folder=$(cd "$1" && pwd)
{
  [ -x "$folder/llama/bin/llama-server" ] ||
    micromamba create -y -q -p "$folder/llama" -c conda-forge 'llama.cpp=*=cpu*'
  if [ ! -f "$folder/smollm2.gguf" ]; then
    python3 -m venv "$folder/venv"
    "$folder/venv/bin/pip" install -q gguf huggingface_hub ml_dtypes safetensors
    "$folder/venv/bin/python" "$(dirname "$0")/small_model_gguf.py" "$folder/partial.gguf"
    mv "$folder/partial.gguf" "$folder/smollm2.gguf"
  fi
} >&2
echo "export CLAWARTIFACT_LLAMA_SERVER='$folder/llama/bin/llama-server'"
echo "export CLAWARTIFACT_GGUF='$folder/smollm2.gguf'"
