"""The event that each tail bound of the catalogue is about."""

from dataclasses import dataclass
from enum import Enum, auto


class Setting(Enum):
    """The random variable X of a `TailRule`, and the symbols that describe it."""

    BOUNDED_MEAN = auto()  # The mean of m independent variables in [a, b].
    BERNOULLI_MEAN = auto()  # The mean of m i.i.d. 0/1 variables with mean p.
    NONNEGATIVE = auto()  # X >= 0 with mean mu.
    FINITE_VARIANCE = auto()  # X has variance v.


class Side(Enum):
    """The event of a `TailRule`."""

    ABOVE = auto()  # X - E X >= epsilon
    BELOW = auto()  # E X - X >= epsilon
    BOTH = auto()  # |X - E X| >= epsilon


@dataclass(frozen=True)
class TailRule:
    """For X in `setting`, the event `side` has probability at most the theorem's expression.

    This holds whenever the theorem's conditions do. If not `centred`, the event is X >= epsilon.
    """

    setting: Setting
    side: Side
    centred: bool = True


RULES = {
    "markov": TailRule(Setting.NONNEGATIVE, Side.ABOVE, centred=False),
    "chebyshev": TailRule(Setting.FINITE_VARIANCE, Side.BOTH),
    "chernoff-above": TailRule(Setting.BERNOULLI_MEAN, Side.ABOVE),
    "chernoff-below": TailRule(Setting.BERNOULLI_MEAN, Side.BELOW),
    "multiplicative-chernoff-above": TailRule(Setting.BERNOULLI_MEAN, Side.ABOVE),
    "multiplicative-chernoff-below": TailRule(Setting.BERNOULLI_MEAN, Side.BELOW),
    "cantelli": TailRule(Setting.FINITE_VARIANCE, Side.ABOVE),
    "holdout-tail": TailRule(Setting.BOUNDED_MEAN, Side.BOTH),
    "holdout-tail-above": TailRule(Setting.BOUNDED_MEAN, Side.ABOVE),
    "holdout-tail-below": TailRule(Setting.BOUNDED_MEAN, Side.BELOW),
}
