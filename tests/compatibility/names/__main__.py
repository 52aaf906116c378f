"""Adds the new public names to the lists."""

from tests.compatibility import names

for kind, facts in names.FINDERS.items():
    for key in names.rewrite(names.path_of(kind), facts()):
        print(f"{kind}: added {key}")
