"""Joins the C that some primitives need into three files, with no compiler. See docs/bundle.md."""
