"""The speed of the lab's interpreters."""
