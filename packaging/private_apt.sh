#!/usr/bin/env bash
# Sourced. apt on the system's own Debian archives, with lists of its own: it needs no root and changes no others.

# use_private_apt FOLDER TYPE [OPTION...], where TYPE is deb or deb-src
use_private_apt() {
    mkdir -p "$1"/{lists,archives}/partial
    apt-get indextargets --format "$2 \$(REPO_URI) \$(RELEASE) \$(COMPONENT)" 'Origin: Debian' 'Created-By: Packages' |
        sort -u > "$1/sources.list"
    private_apt_options=(-o "Dir::Etc::SourceList=$1/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1" -o "APT::Sandbox::User=$(id -un)" "${@:3}")
    private_apt update -qq
}

private_apt() {
    apt-get "${private_apt_options[@]}" "$@"
}
