"""From English to declarations, roles and scopes. It decides nothing.

A clause gives a fact only if the grammar consumed all of it. Any other clause is a gap: it gives no
fact, may end old ones, and makes a counterexample harder to accept.

sentences     passages as lower-case words, with a marker for each formula
numerals      mathematics that is typed without dollars
rules         the notation in which the grammar is written
lexicon       the classes of words
cues          the words that open a clause, and its mood
traits        the phrases that describe a symbol
clauses       a sentence, cut into clauses
names         questions about the names in a formula
descriptions  a symbol's traits, as declarations
holdout       risks, estimates and their sample, as declarations
scope         what is in force, and for how long
roles         whether a relation assumes, defines or claims, and what conditions it
gaps          what a clause that was not read may have done
structure     headings, theorems, examples, lists and tables
readings      what is made of one relation, and of one sentence
reader        the walk through a document
"""
