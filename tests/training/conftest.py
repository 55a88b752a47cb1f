import os

# Compiling takes longer than these small tests, and the default environment has no numba anyway.
# With the `training` group installed, NUMBA_DISABLE_JIT=0 runs them on the compiled code.
os.environ.setdefault("NUMBA_DISABLE_JIT", "1")
