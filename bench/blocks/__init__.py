"""The block ciphers' benchmark."""
