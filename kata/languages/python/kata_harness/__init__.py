"""Calls a Python solution for the judge. It needs only the standard library of Python 3.9."""
