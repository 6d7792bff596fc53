"""Run by each Python that a test starts. PYTHONWARNINGS would not do, since it cannot name a whole package."""

import warnings

warnings.filterwarnings("error", category=DeprecationWarning, module="risuskit")
