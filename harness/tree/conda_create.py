"""conda_create.py LIBRARY FOLDER DOWNLOADS PACKAGE...: installs packages from conda-forge, for python.c.

LIBRARY is the folder that holds the conda project's client, rattler.
"""

import asyncio
import importlib
import os
import sys


async def create(library: str, folder: str, downloads: str, *packages: str) -> None:
    sys.path.insert(0, library)
    rattler = importlib.import_module("rattler")
    gateway = rattler.Gateway(cache_dir=downloads)
    host = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], packages, gateway=gateway, virtual_packages=host)
    await rattler.install(records, folder, cache_dir=downloads, show_progress=False)


asyncio.run(create(*sys.argv[1:]))
os._exit(0)  # rattler's threads can crash an interpreter that is shutting down
