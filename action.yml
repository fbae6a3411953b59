name: undo-author
description: Check cases for the card game Undo, with annotations and a job summary.
inputs:
  paths:
    description: Files or folders to check, one on each line.
    default: .
  strict:
    description: Set to true to fail on warnings too.
    default: "false"
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      id: python
      with:
        python-version: "3.13"
        update-environment: false
    - name: Install undo-author
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      # This Python needs its own library, whose path the other steps of the job must not get.
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -m pip install --quiet "$GITHUB_ACTION_PATH"
    - name: Check the cases
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PATHS: ${{ inputs.paths }}
        STRICT: ${{ inputs.strict }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        arguments=(check --format github)
        if [ "$STRICT" = true ]; then arguments+=(--strict); fi
        arguments+=(--)
        while IFS= read -r path; do
          if [ -n "$path" ]; then arguments+=("$path"); fi
        done <<< "$PATHS"
        "$PYTHON" -P -m undo_author "${arguments[@]}"
