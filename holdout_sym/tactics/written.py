"""Facts that fit a goal as it was written. Its normal form may no longer show that they do."""

from holdout_sym.kernel.theorem import Theorem
from holdout_sym.logic.terms import ORDERS, Term
from holdout_sym.tactics.citing import by_rule
from holdout_sym.tactics.context import Context
from holdout_sym.tactics.knowledge import by_arithmetic


def by_form(context: Context, goal: Term) -> Theorem | None:
    """Markov's inequality for the very quantity in the event, or one event within another."""
    if goal.op not in ("=", "<=", ">="):
        return None
    low, high = goal.args[::-1] if goal.op == ">=" else goal.args
    if low.op != "P":
        return None
    event, given = low.args
    found = []
    if high.op == "P" and high[1] == given:
        pairs = [(event, high[0]), (high[0], event)][: 1 + (goal.op == "=")]
        found = [by_rule(context, "event-within", 2, given, A=a, B=b) for a, b in pairs]
    elif event.op in ORDERS and goal.op != "=" and high.has("E", "Var"):
        level, size = event.args if event.op[0] == "<" else event.args[::-1]
        rule = "markov-as-written" + "-strictly" * (len(event.op) == 1)
        found = [] if level.random else [by_rule(context, rule, 0, given, X=size, t=level)]
    if not found or not all(found):
        return None
    known = [context.normalised(each) for each in found if each]
    normal = context.normal(goal)
    return context.stated(goal, context.recalled(normal) or by_arithmetic(context, normal, known))
