# shellcheck shell=bash disable=SC2154
# Sourced by common.sh: selects a driver or a target for cargo, and installs what that needs.

# Makes cargo build for the driver $1 and run on it.
use_driver() {
    unset OCL_ICD_FILENAMES # it would add other drivers
    export RAWCL_PLATFORM=Portable
    case $1 in
    pocl) export OCL_ICD_VENDORS=pocl.icd ;;
    pocl32)
        use_target i686-unknown-linux-gnu
        use_foreign_pocl i386 i386-linux-gnu
        run_under env "$foreign_libraries"
        ;;
    pocl-arm64)
        need binutils-aarch64-linux-gnu # PoCL runs its linker
        use_target aarch64-unknown-linux-gnu
        use_foreign_pocl arm64 aarch64-linux-gnu
        run_under qemu-aarch64 -E "$foreign_libraries"
        ;;
    wine32)
        use_driver pocl32
        use_target i686-pc-windows-gnu
        run_under env "$foreign_libraries" wine
        ;;
    wine64) use_target x86_64-pc-windows-gnu; use_driver pocl ;;
    rusticl) export OCL_ICD_VENDORS=rusticl.icd RAWCL_PLATFORM=rusticl ;;
    oclgrind) export RAWCL_PLATFORM=Oclgrind; run_under oclgrind ;;
    pocl7)
        need_conda pocl7 pocl-cpu=7.1
        export OCL_ICD_VENDORS=$tools/pocl7/etc/OpenCL/vendors
        ;;
    intel)
        need_conda intel intel-opencl-rt
        export OCL_ICD_VENDORS=$tools/intel/etc/OpenCL/vendors RAWCL_PLATFORM=Intel
        ;;
    nvidia)
        mkdir -p "$tools/nvidia"
        echo libnvidia-opencl.so.1 >"$tools/nvidia/nvidia.icd"
        export OCL_ICD_VENDORS=$tools/nvidia/ RAWCL_PLATFORM=NVIDIA # CUDA's loader needs the slash
        ;;
    *) fail "name a driver: pocl, pocl32, pocl-arm64, wine32, wine64, rusticl, oclgrind, pocl7, intel or nvidia." ;;
    esac
}

# Selects Debian's PoCL for the architecture $1, whose folders of libraries are called $2. It is only
# unpacked, because apt would remove gcc and this machine's own PoCL to install it. Programs need
# the variable that this puts in foreign_libraries, and the compiler must not see it.
use_foreign_pocl() {
    local -r root=$tools/pocl-$1
    [[ -e $root/pocl.icd ]] || (
        mkdir -p "$root" && cd "$root"
        as_root apt-get update -qq
        apt-get download -qq libpocl2-common {zlib1g,lib{pocl2,clang-cpp15,llvm15,hwloc15,edit2,z3-4,tinfo6}}:"$1" \
            lib{atomic1,udev1,xml2,bsd0,md0,ffi8,icu72,lzma5,stdc++6}:"$1"
        for package in *.deb; do dpkg --extract "$package" .; rm "$package"; done
        echo "$root/usr/lib/$2/libpocl.so.2" >pocl.icd
    )
    export OCL_ICD_VENDORS=$root/pocl.icd
    declare -g foreign_libraries=LD_LIBRARY_PATH=$root/usr/lib/$2:$root/lib/$2
}

# Makes cargo build for the target $1, and run its programs on this x86-64 machine.
use_target() {
    need_rust_source
    export CARGO_BUILD_TARGET=$1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
    build_in "$PWD/target/targets"
    case $1 in
    i686-unknown-linux-gnu) need gcc-multilib ocl-icd-libopencl1:i386 ;;
    aarch64-unknown-linux-gnu)
        # Debian's cross gcc conflicts with gcc-multilib, so clang compiles for Arm.
        need qemu-user clang lld libc6-dev-arm64-cross libgcc-12-dev-arm64-cross ocl-icd-libopencl1:arm64 libgcc-s1:arm64
        export CC_aarch64_unknown_linux_gnu=clang
        set_for_target RUSTFLAGS "-Clinker=clang -Clink-arg=--target=aarch64-linux-gnu -Clink-arg=-fuse-ld=lld"
        run_under qemu-aarch64
        ;;
    *-windows-*) use_wine "${1%%-*}" ;;
    esac
}

# Runs Windows programs for the processor $1. Wine's own opencl.dll passes calls to this machine's loader.
use_wine() {
    need wine wine32:i386 wine64 gcc-mingw-w64-{i686,x86-64}-win32
    local -r lib=$CARGO_TARGET_DIR/wine-$1
    export WINEPREFIX=$tools/wine-$1 WINEPATH=$lib WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml="
    [[ $1 != i686 ]] || export WINEARCH=win32
    export CARGO_PROFILE_DEV_PANIC=abort CARGO_PROFILE_DEV_OPT_LEVEL=1
    mkdir -p "$lib" "$tools"
    # The link wants two start-up objects that -Zbuild-std does not make. Empty ones do.
    "$1-w64-mingw32-gcc" -c -x c /dev/null -o "$lib/rsbegin.o"
    cp "$lib/rsbegin.o" "$lib/rsend.o"
    "$1-w64-mingw32-gcc" -shared -Wl,--kill-at tests/targets/bcryptprimitives.c -ladvapi32 -o "$lib/bcryptprimitives.dll"
    set_for_target RUSTFLAGS "-L $lib"
    run_under wine
}

# Lets cargo build the standard library from source, so that no target needs installing.
need_rust_source() {
    export RUSTC_BOOTSTRAP=1
    [[ ! -d $(rustc --print sysroot)/lib/rustlib/src/rust/library ]] || return 0
    command -v rustup >/dev/null ||
        fail "other targets need the source of Rust's standard library, and there is no rustup to add it." \
            "Install Rust with rustup, or install the rust-src package that goes with your Rust."
    rustup component add rust-src
}

# Gives cargo's setting $1 the value $2, for the target in use.
set_for_target() {
    local -r target=${CARGO_BUILD_TARGET:-$(rustc --print host-tuple)}
    export "CARGO_TARGET_$(tr 'a-z-' 'A-Z_' <<<"$target")_$1=$2"
}

# Makes cargo start tests and programs under the command given.
run_under() { set_for_target RUNNER "$*"; }
