"""Values and counterexamples in words."""

from decimal import Decimal

from flint import arb, fmpq

from holdout_sym.checking.figures import Figure
from holdout_sym.exact import exact_text
from holdout_sym.kernel.balls import Value, fraction, rational, sign
from holdout_sym.numeric.precision import working_precision

_HALF = fmpq(1, 2)


def value_text(value: Value) -> str:
    with working_precision(128):
        return shown(value)


def rounded_like(value: Value, printed: Figure, way: str = "nearest") -> str:
    """The value to as many digits as the figure has, and no fewer places."""
    with working_precision(256):
        if not fmpq(1, 10**300) < abs(value) < 10**300:
            return shown(value, max(printed.digits, 1))
        middle = value if isinstance(value, fmpq) else arb(value).mid().fmpq()
    quoted = fraction(middle) / printed.scale
    unit = printed.unit / printed.scale
    while abs(quoted) < unit * 10 ** (printed.digits - 1):
        unit /= 10
    steps = rational(quoted / unit)
    counts = {"ceil": steps.ceil(), "floor": steps.floor(), "nearest": (steps + _HALF).floor()}
    count = counts[way]
    exponent = Decimal(exact_text(unit)).adjusted()
    text = str(Decimal(f"{count}e{exponent}")) if exponent < 0 else exact_text(int(count) * unit)
    return text.lower() + ("%" if printed.scale != 1 else "")


def shown(value: Value, digits: int = 6) -> str:
    """The value itself if it is short, else rounded to `digits`."""
    if isinstance(value, fmpq) and value.height_bits() <= 60:
        if 10**12 % value.q == 0:
            return exact_text(fraction(value))
        if value.height_bits() <= 10:
            return str(value)
    return arb(value).mid().str(digits, radius=False, more=True)


def counterexample_fields(
    point: dict[str, Value], story: list[str], sides: tuple[Value, Value] | None
) -> dict[str, str]:
    """Call it inside `working_precision`."""
    fields = {name: _exactly(value) for name, value in point.items() if not name.startswith("#")}
    if story:
        fields["model"] = "; ".join(story)
    if sides:
        left, right = sides
        apart = (n for n in range(6, 60, 2) if shown(left, n) != shown(right, n))
        digits = next(apart, 60) if sign(left - right) else 6
        fields["left"], fields["right"] = shown(left, digits), shown(right, digits)
    return fields


def _exactly(value: Value) -> str:
    """A chosen value in full. One that solves an equation is irrational, and is shown rounded."""
    if not isinstance(value, fmpq):
        return shown(value, 12)
    return str(value) if value.q <= 4 else exact_text(fraction(value))


def counterexample_text(fields: dict[str, str], conclusion: str = "") -> str:
    """`conclusion` says what is wrong there, in place of the two sides."""
    fields = dict(fields)
    left, right, model = (fields.pop(key, "") for key in ("left", "right", "model"))
    where = ", ".join(f"{name} = {value}" for name, value in fields.items())
    setting = "; ".join(filter(None, [where and f"at {where}", model]))
    sides = f"the left side is {left} and the right side {right}" if left else "it is false"
    conclusion = conclusion or sides
    return f"{setting}: {conclusion}" if setting else conclusion
