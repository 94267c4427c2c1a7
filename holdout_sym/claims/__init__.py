"""Formulas as inert trees, as they were written."""
