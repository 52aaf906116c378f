"""The benchmark of NaCl, the hashes and the command."""
