# shellcheck shell=bash

# fetch_debian_source FOLDER NAME: leaves a source package in FOLDER/archives/NAME, and unpacked,
# with Debian's patches, in FOLDER/source/NAME. It uses the system's mirrors, and needs no root.
fetch_debian_source() {
    local -r apt=$1/apt archives=$1/archives/$2 unpacked=$1/source/$2
    [[ ! -d $unpacked ]] || return 0
    local -ra options=(-qq -o "Dir::Etc::sourcelist=$apt/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
    mkdir -p "$apt/lists/partial" "$archives" "${unpacked%/*}"
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
        sort -u >"$apt/sources.list"
    apt-get "${options[@]}" update
    rm -rf "$archives"/*.dsc "$unpacked.partial"
    (cd "$archives" && apt-get "${options[@]}" source --download-only --only-source "$2")
    # apt has checked the files against the mirror's signature.
    dpkg-source -q --no-check --no-copy --extract "$archives"/*.dsc "$unpacked.partial"
    mv "$unpacked.partial" "$unpacked"
}
