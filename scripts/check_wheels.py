"""Check that what `make run` installs has a wheel for every supported system and Python. Nothing is fetched."""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = ("apple-darwin", "pc-windows-msvc", "manylinux_2_28", "unknown-linux-musl")
PROCESSORS = ("x86_64", "aarch64")
OLDEST_MACOS = "13.0"


def main(uv: str) -> None:
    faults = []
    with TemporaryDirectory() as folder:
        lock = Path(folder) / "pylock.toml"
        subprocess.run([uv, "export", "--quiet", "--frozen", "--no-dev", "--no-emit-project", "-o", lock], check=True)
        install = [uv, "pip", "sync", str(lock), "--dry-run", "--offline", "--no-build", "--target", folder]
        for python, processor, system in product(PYTHONS, PROCESSORS, SYSTEMS):
            tried = subprocess.run(
                [*install, "--python-version", python, "--python-platform", f"{processor}-{system}"],
                env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
                capture_output=True,
                text=True,
            )
            if tried.returncode:
                faults.append(
                    f"Python {python} on {processor}-{system}: {tried.stderr.partition('error: ')[2].strip()}"
                )
    if faults:
        sys.exit("\n".join(faults))
    print(f"The lock has wheels for all {len(PYTHONS) * len(SYSTEMS) * len(PROCESSORS)} targets.")


if __name__ == "__main__":
    main(sys.argv[1])
