"""Put the uv that uv.lock names in .tools/. This needs only Python: some systems ship it without pip or venv."""

import hashlib
import io
import platform
import re
import sys
import tomllib
import zipfile
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parent.parent
# The musl builds are static, so they run on any Linux.
WHEELS = {
    ("linux", "x86_64"): r"musllinux\w+x86_64",
    ("linux", "aarch64"): r"musllinux\w+aarch64",
    ("darwin", "x86_64"): r"macosx\w+x86_64",
    ("darwin", "arm64"): r"macosx\w+arm64",
}


def main() -> None:
    pattern = WHEELS.get((sys.platform, platform.machine()))
    if pattern is None:
        sys.exit("Install uv (pip install uv), then run make again.")
    packages = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
    wheels = next(package["wheels"] for package in packages if package["name"] == "uv")
    wheel = next(wheel for wheel in wheels if re.search(pattern, wheel["url"]))
    print("Fetching uv into .tools/")
    try:
        with urlopen(wheel["url"], timeout=180) as download:
            data = download.read()
    except OSError as error:
        sys.exit(f"uv could not be fetched ({error}). Install it (pip install uv), then run make again.")
    if f"sha256:{hashlib.sha256(data).hexdigest()}" != wheel["hash"]:
        sys.exit("The download does not match its hash in uv.lock.")
    archive = zipfile.ZipFile(io.BytesIO(data))
    program = ROOT / ".tools" / "uv"
    program.parent.mkdir(exist_ok=True)
    program.write_bytes(archive.read(next(name for name in archive.namelist() if name.endswith("/scripts/uv"))))
    program.chmod(0o755)


if __name__ == "__main__":
    main()
