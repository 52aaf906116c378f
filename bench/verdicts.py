"""How a page shows a goal beside its figure."""


def marked(goal: str, *, met: bool) -> str:
    return goal if met else f"{goal} (missed)"


def at_most(value: float, goal: float | None, unit: str = "") -> str:
    return "" if goal is None else marked(f"{goal:,.10g}{unit}", met=value <= goal)


def at_least(value: float, goal: float | None, unit: str = "") -> str:
    return "" if goal is None else marked(f"{goal:,.10g}{unit}", met=value >= goal)


def faster_by(ratio: float, goal: float | None) -> list[str]:
    """Two cells: the ratio, and its goal."""
    return [f"{ratio:.2f}x", at_least(ratio, goal, "x")]
