#!/usr/bin/env bash
# Builds Decant's libraries for Windows into $DECANT_WINDOWS_LIBRARIES, from the sources in the system's Debian archive.
# A library is built again only when its source, its recipe below or the compiler has changed.
# A build that fails or is interrupted carries on from where it stopped.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
prefix=${DECANT_WINDOWS_LIBRARIES:?is set by packaging/decant.sh windows}
work=$prefix/work
cc=x86_64-w64-mingw32-gcc-posix

# shellcheck source=packaging/private_apt.sh
source "$here/../private_apt.sh"

cmake_library() {
    cmake -S . -B cross -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_TESTING=OFF "$@"
    cmake --build cross
    cmake --install cross --strip
}

# c_library NAME HEADER SOURCE...
c_library() {
    "$cc" -O2 -c "${@:3}"
    x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o
    cp "$2" "$prefix/include"
}

build_sqlite3() {
    ./configure --disable-tcl
    make sqlite3.c
    "$cc" -O1 -s -shared -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c \
        -o "$prefix/bin/sqlite3.dll" -Wl,--out-implib,"$prefix/lib/libsqlite3.dll.a"
    cp sqlite3.h "$prefix/include"
}

# Qt draws and reads files but does none of the arithmetic, so it is optimised only as far as is quick to compile.
qt_library() {
    cmake_library -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG" \
        -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DBUILD_WITH_PCH=ON "$@"
}

# Debian's source lacks the header that tabletevent needs.
build_qt6-base() {
    qt_library -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no -DFEATURE_system_{sqlite,zlib}=ON \
        -DFEATURE_{network,dbus,xml,vulkan,direct2d1_1,pkg_config,tabletevent,sql_odbc,style_windowsvista}=OFF \
        -DFEATURE_{gif,ico,textodfwriter,mdiarea,lcdnumber,dial,columnview,datawidgetmapper}=OFF \
        -DFEATURE_{jpeg,movie,wizard,fontdialog,fontcombobox,splashscreen,commandlinkbutton,toolbox,undoview}=OFF \
        -DFEATURE_{keysequenceedit,errormessage,printpreviewwidget,printpreviewdialog,sqlmodel}=OFF
}

build_qt6-charts() {
    qt_library
}

build_qcustomplot() {
    cmake_library -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG"
}

# Decant uses only headers from contrib, whose sorting library takes minutes to compile.
build_highway() {
    cmake_library -DHWY_ENABLE_{EXAMPLES,TESTS,CONTRIB}=OFF
    cp -r hwy/contrib "$prefix/include/hwy"
}

build_onetbb() {
    cmake_library -DTBB_{TEST,STRICT,ENABLE_IPO}=OFF -DTBBMALLOC_BUILD=OFF -DTBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON
}

build_libcsv() {
    c_library csv csv.h libcsv.c
}

build_bzip2() {
    c_library bz2 bzlib.h blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c
}

build_xz-utils() {
    cmake_library -DHAVE_GETOPT_LONG=OFF
}

# Its one test that runs a program asks whether zlib uses the WINAPI convention. Debian's does not.
build_libarchive() {
    cmake_library -DCMAKE_CROSSCOMPILING_EMULATOR=false -DCMAKE_C_FLAGS_RELEASE=-O1 \
        -DENABLE_{TEST,TAR,CPIO,CAT,WERROR,OPENSSL,CNG,LIBB2,LZ4,ZSTD,LIBXML2,EXPAT,PCREPOSIX,ICONV,ACL,XATTR}=OFF
}

build_libxlsxwriter() {
    cmake_library -DBUILD_SHARED_LIBS=ON
}

# header_library PACKAGE TARGET HEADER...: the system's own headers, apart from those that are only for Linux.
header_library() {
    ln -sf "${@:3}" "$prefix/include"
    mkdir -p "$prefix/lib/cmake/$1"
    [[ -f $prefix/lib/cmake/$1/$1Config.cmake ]] || cat > "$prefix/lib/cmake/$1/$1Config.cmake" << END
add_library($2 INTERFACE IMPORTED)
target_include_directories($2 INTERFACE "$prefix/include")
END
}

library() {
    local name=$1 inputs recipe stamp=$prefix/share/$1/recipe
    inputs=$(
        private_apt source --print-uris -qq "$name" | cut -d ' ' -f 2-
        "$cc" --version
    )
    recipe=$inputs$(declare -f "build_$name")
    [[ -f $stamp && $(< "$stamp") == "$recipe" ]] && return
    echo "Building $name for Windows. The log is $work/$name.log" >&2
    mkdir -p "$work/$name" "$prefix/share/$name"
    (
        cd "$work/$name"
        if [[ ! -f inputs || $(< inputs) != "$inputs" ]]; then
            rm -rf ./*
            private_apt source "$name"
            echo "$inputs" > inputs
        fi
        cd ./*/
        "build_$name"
        cp debian/copyright "$prefix/share/$name"
    ) &> "$work/$name.log"
    echo "$recipe" > "$stamp"
    rm -rf "${work:?}/$name"
}

mkdir -p "$prefix"/{bin,include,lib,translations}
use_private_apt "$work/apt" deb-src

for name in sqlite3 qt6-base qt6-charts qcustomplot highway onetbb libcsv bzip2 xz-utils libarchive libxlsxwriter; do
    library "$name"
done
header_library Eigen3 Eigen3::Eigen /usr/include/eigen3/{Eigen,unsupported}
header_library Boost Boost::headers /usr/include/boost
header_library nanoflann nanoflann::nanoflann /usr/include/nanoflann.hpp
header_library CLI11 CLI11::CLI11 /usr/include/CLI

# Debian ships these built for Windows, or in a form that suits any system.
for dll in libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1; do
    x86_64-w64-mingw32-strip --preserve-dates -o "$prefix/bin/$dll.dll" "$("$cc" -print-file-name=$dll.dll)"
done
cp -p /usr/share/qt6/translations/qtbase_zh_CN.qm "$prefix/translations"
