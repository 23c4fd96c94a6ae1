"""Shipped in the browser's standard library, where Python runs it first of all: it shortens the rest of start-up."""

import gc
import os
import sys
from zipimport import zipimporter


class BytecodeImporter(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The original finds the name by loading the module, so each is inflated and read twice."""
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


sys.path_hooks.insert(0, BytecodeImporter)
sys.path_hooks.remove(zipimporter)
sys.path_importer_cache.clear()

os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"  # or the first model searches every package's metadata for them

gc.disable()  # until app/worker.py has run
