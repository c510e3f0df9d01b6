# Installing what the checks need. Sourced from the root of the repository.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/threeply-ci

# Prints the folder of a conda-forge package, installing it on first use. Any further
# arguments are packages to install beside it.
conda_package() {
    local prefix=$tools/$1-$2${3:+-$3}
    [[ -d $prefix/conda-meta && -d $prefix/lib ]] ||
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$1=$2" "${@:3}" >&2 ||
        return
    echo "$prefix"
}

# Installs the Debian package $2 unless the program $1 is there.
need_program() {
    command -v "$1" >/dev/null && return
    local sudo=
    ((EUID == 0)) || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$2" >/dev/null
}
