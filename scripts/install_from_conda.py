"""install_from_conda.py NAME=VERSION FOLDER, for a machine that has no conda installer."""

import asyncio
import sys

import rattler


async def install(package: str, folder: str) -> None:
    this_machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], [package], virtual_packages=this_machine)
    await rattler.install(records, target_prefix=folder, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(*sys.argv[1:]))
