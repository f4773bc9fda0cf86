# shellcheck shell=bash
# Sourced by the other scripts: installs the system packages that a job needs and this machine lacks.

# Prints the packages for a job (such as "play" or "test") under a package manager.
packages_for() {
  case "$1:$2" in
    play:apt-get) echo build-essential pkg-config libwebkit2gtk-4.1-dev gstreamer1.0-plugins-base gstreamer1.0-plugins-good ;;
    play:dnf) echo gcc pkgconf-pkg-config webkit2gtk4.1-devel gstreamer1-plugins-base gstreamer1-plugins-good ;;
    play:pacman) echo gcc pkgconf webkit2gtk-4.1 gst-plugins-base gst-plugins-good ;;
    test:apt-get)
      echo webkit2gtk-driver xvfb xauth openbox xdotool wmctrl xclip dbus-x11 pulseaudio pulseaudio-utils \
        chromium chromium-driver sqlite3 faketime hunspell hunspell-es hunspell-en-us shellcheck python3-venv \
        zbar-tools libreoffice-writer libreoffice-math speech-dispatcher speech-dispatcher-espeak-ng
      command -v npm >/dev/null || echo nodejs npm
      ;;
    benchmark:apt-get) echo chromium time ;;
    bundle:apt-get)
      echo appstream desktop-file-utils shared-mime-info libarchive-tools binutils
      command -v npm >/dev/null || echo nodejs npm
      ;;
    bundle:dnf)
      echo appstream desktop-file-utils shared-mime-info bsdtar binutils dpkg
      command -v npm >/dev/null || echo nodejs npm
      ;;
    appimage:apt-get) echo file patchelf xdg-utils librsvg2-dev gstreamer1.0-alsa gstreamer1.0-gl ;;
    *) return 1 ;;
  esac
}

is_installed() {
  case "$1" in
    apt-get) [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$2" 2>/dev/null) == installed ]] ;;
    dnf) rpm --quiet --query --whatprovides "$2" ;;
    pacman) pacman --query "$2" &>/dev/null ;;
  esac
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_for() {
  local manager job package wanted missing=()
  for manager in apt-get dnf pacman none; do
    command -v "$manager" >/dev/null && break
  done
  for job in "$@"; do
    if ! wanted=$(packages_for "$job" "$manager"); then
      echo "Install this system's equivalents of: $(packages_for "$job" apt-get)" >&2
      continue
    fi
    for package in $wanted; do
      is_installed "$manager" "$package" || missing+=("$package")
    done
  done
  ((${#missing[@]})) || return 0

  echo "Installing the missing system packages: ${missing[*]}"
  case "$manager" in
    apt-get)
      as_root apt-get update
      as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
      ;;
    dnf) as_root dnf install --assumeyes "${missing[@]}" ;;
    pacman) as_root pacman --sync --needed --noconfirm "${missing[@]}" ;;
  esac
}

install_node_packages() {
  if (($(node --print 'parseInt(process.versions.node)') < 20)); then
    echo "The checks need Node.js 20 or later; this is $(node --version)." >&2
    return 1
  fi
  # npm rewrites its own copy of the lock file at each install.
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}
