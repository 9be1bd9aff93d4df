"""Computer players, hints and the review. They judge from a seat's `View`, so none can peek."""

import os

# The nets are too small to gain from threads, and a server has other uses for its cores.
# numpy reads these once, when it is first imported.
for _library in ("OPENBLAS", "OMP", "MKL"):
    os.environ.setdefault(f"{_library}_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")
