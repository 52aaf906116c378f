"""The library's kernels for Cortex-M, Cortex-A and AVR, which tools/kernels.py writes out."""
