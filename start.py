# /// script
# requires-python = ">=3.11,<3.15"  # pi-heif has no wheels for 3.15
# dependencies = [
#     "beautifulsoup4>=4.13.4",
#     "chardet>=7.8",
#     "colorama>=0.4.6; sys_platform == 'win32'",
#     "jinja2>=3.1",
#     "mammoth>=1.11",
#     "markdown-it-py>=3",
#     "markdownify>=1.2",
#     "mdit-py-plugins>=0.4.2",
#     "msgspec>=0.19",
#     "numpy>=2.0",
#     "pi-heif>=1",
#     "pillow>=11.3",
#     "platformdirs>=4",
#     "prompt_toolkit>=3.0.36",
#     "pypdfium2>=5",
#     "pypdfium2<5.12; 'Darwin Kernel Version 21.' in platform_version",
#     "pypdfium2<5.10; 'Darwin Kernel Version 20.' in platform_version",
#     "segno>=1.6",
#     "soupsieve>=2.5",
#     "starlette>=1.0",
#     "uvicorn>=0.35",
#     "websockets>=15",
# ]
#
# [tool.uv]
# no-build = true  # an older release will do where the newest would need a compiler
# ///
"""Runs Risuskit from this folder: `uv run start.py` opens the table, and any words after that are a command.

The list above is pyproject.toml's. Naming Risuskit itself would have uv build it, and ask the index again, after each download.
"""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    source = str(Path(__file__).resolve().with_name("src"))
    sys.path[0] = source
    # PDFs are read by another Python process, which must find it too.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [source, os.environ.get("PYTHONPATH")]))
    sys.argv[1:] = sys.argv[1:] or ["serve"]

    from risuskit.__main__ import main

    main()
