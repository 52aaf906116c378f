"""The costs and the leakage of the masked ciphers."""
