# shellcheck shell=bash
# run_script SCRIPT PROJECT [--headless]: imports a project in Godot 4, and runs a script of this folder in it. What
# comes on standard input is in the project's questions.txt. Fails if Godot reports any error or warning.
run_script() {
    local here godot=${XDG_CACHE_HOME:-$HOME/.cache}/terrace/godot4/godot4
    local screen=(xvfb-run --auto-servernum)
    here=$(dirname -- "$0")
    [[ -x $godot ]] || { echo "Godot 4 is missing" >&2 && exit 77; }
    [[ ${3:-} != --headless ]] || screen=()
    cp -- "$here"/*.gd "$2"
    cat >"$2/questions.txt"
    local -x XDG_CONFIG_HOME=$2/.home XDG_DATA_HOME=$2/.home XDG_CACHE_HOME=$2/.home GODOT_SILENCE_ROOT_WARNING=1
    timeout 40 "$godot" --headless --path "$2" --import >"$2/godot.log" 2>&1 &&
        "${screen[@]}" timeout 45 "$godot" "${@:3}" --path "$2" --audio-driver Dummy --fixed-fps 60 --script "$1" \
            >>"$2/godot.log" 2>&1 || echo "ERROR: Godot ended with the status $?" >>"$2/godot.log"
    # A screen in memory has no V-Sync to set.
    ! grep -v V-Sync "$2/godot.log" | grep -A2 -E 'ERROR|WARNING' >&2
}
