#!/bin/sh
# On Debian and Ubuntu, installs the system libraries that Qt's wheels need and do not bring,
# and the spelling dictionaries.
# Usage: system_libraries.sh [PYTHON [FURTHER PACKAGE...]]
python=${1:-python3}
[ $# = 0 ] || shift
command -v dpkg-query >/dev/null 2>&1 || exit 0

wanted="$(cat "$(dirname "$0")/system_libraries.txt") $*"
"$python" -c "import ensurepip" 2>/dev/null || wanted="$wanted python3-venv"

is_installed() {
    # Newer releases add t64 to some names.
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" "${1}t64" 2>/dev/null |
        grep -qx installed
}

missing=""
for package in $wanted; do
    is_installed "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

install="apt-get update -qq; apt-get install -y -qq --no-install-recommends$missing"
if [ "$(id -u)" = 0 ]; then
    echo "Installing these system packages:$missing"
    DEBIAN_FRONTEND=noninteractive sh -c "$install" && exit 0
elif command -v sudo >/dev/null 2>&1; then
    echo "Installing, through sudo, these system packages:$missing"
    sudo sh -c "$install" && exit 0
fi
echo "These packages are needed, and could not be installed. Ask an administrator for:$missing" >&2
