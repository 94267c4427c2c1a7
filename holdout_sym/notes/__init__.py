"""From a file to prose and formulas. It decides nothing.

markup/   Markdown and LaTeX, cut into prose, mathematics and structure
parsing/  mathematics, parsed into chains of relations between trees
"""
