#!/usr/bin/env bash
# Puts Windows Python and the Windows wheels into build/wine, and runs scripts/on_windows.py on it.
# Needs micromamba, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
set -euo pipefail
cd "$(dirname "$0")/.."
python=${1:-python3}
home=$PWD/build/wine
version=3.12

for program in wine micromamba x86_64-w64-mingw32-gcc; do
  command -v $program > /dev/null || { echo "error: $program is not installed" >&2; exit 2; }
done

if [ ! "$home/ready" -nt pyproject.toml ]; then
  rm -rf "$home"
  micromamba create --yes --quiet --prefix "$home/python" --platform win-64 \
    --channel conda-forge python=$version
  # Wheels written in Rust call ProcessPrng, which Wine 8 lacks.
  printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' > "$home/bcryptprimitives.def"
  x86_64-w64-mingw32-gcc -shared -nostdlib -Wl,-e0 "$home/bcryptprimitives.def" \
    -o "$home/python/bcryptprimitives.dll"
  # pip judges markers by the system that it runs on, so it would leave out colorama.
  "$python" -m pip install --quiet --target "$home/python/Lib/site-packages" --upgrade \
    --platform win_amd64 --python-version $version --only-binary :all: ".[print]" colorama
  touch "$home/ready"
fi

export WINEPREFIX=$home/prefix WINEDEBUG=-all PYTHONPATH=Z:$PWD PYTHONDONTWRITEBYTECODE=1
# Wine cannot hand a redirected file to Python as its standard streams, so they are pipes.
true | wine "$home/python/python.exe" scripts/on_windows.py 2>&1 | cat
