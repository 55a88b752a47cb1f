import os

# Compiling takes longer than these small tests, and the default environment has no numba anyway.
os.environ["NUMBA_DISABLE_JIT"] = "1"
