"""All that `proved` and `refuted` rest on, besides `logic` and the library's statements.

theorem       theorems, and the rules of logic that make them
independence  the rules for independence
polynomials   the data of a normal form
algebra       normal forms of sums, products, powers and logarithms
normal        the oracle that puts a term in normal form, under binders too
calculus      derivatives, and where they exist
arithmetic    the oracle that asks z3
balls         exact and certified values
laws          exact laws on a finite model
crowds        events about many independent variables
model         the value of a term in a model
witness       refutations, and the check that makes them
budget        counting work

Other packages propose. Nothing that they pass in, callbacks included, can make a false theorem.
"""
