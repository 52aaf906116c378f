"""Tables that repeat figures. They are read from the other pages, and nothing is measured."""
