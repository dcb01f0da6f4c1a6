"""Chances as percentages."""


def percent(chance: float, decimals: int = 0) -> str:
    """A chance from 0 to 1, such as `37%`.

    `0%` and `100%` mean certain, so a chance that only rounds to one of them is `<1%` or `>99%`.
    """
    step = 10 ** -(decimals + 2)
    if 0 < chance < step:
        return f"<{step:.{decimals}%}"
    if 1 - step < chance < 1:
        return f">{1 - step:.{decimals}%}"
    return f"{chance:.{decimals}%}"
