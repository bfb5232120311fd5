"""Install conda-forge's MongoDB into the folder given as the argument."""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rattler import Gateway, RepoDataRecord, VirtualPackage, install, solve
from rattler.exceptions import SolverError

_PREFERRED, _ACCEPTABLE = "mongodb 8.0.*", "mongodb >=6.0"


async def _solve(cache: Path) -> list[RepoDataRecord]:
    gateway, machine = Gateway(cache_dir=cache, show_progress=True), VirtualPackage.detect()
    try:
        return await solve(["conda-forge"], [_PREFERRED], gateway, virtual_packages=machine)
    except SolverError:
        return await solve(["conda-forge"], [_ACCEPTABLE], gateway, virtual_packages=machine)


async def _install(prefix: Path) -> None:
    with TemporaryDirectory(dir=prefix.parent, prefix="download-") as cache:
        print("Looking up the packages...", flush=True)
        packages = await _solve(Path(cache) / "index")
        megabytes = sum(package.size or 0 for package in packages) // 1_000_000
        print(f"Downloading {len(packages)} packages ({megabytes} MB)...", flush=True)
        await install(packages, prefix, cache_dir=Path(cache) / "packages", show_progress=True)
        print("MongoDB is installed.", flush=True)


if __name__ == "__main__":
    try:
        asyncio.run(_install(Path(sys.argv[1])))
    except Exception as error:  # rattler's errors share no base class
        sys.exit(f"The download failed: {error}")
    # rattler's threads can crash an interpreter that is shutting down.
    os._exit(0)
