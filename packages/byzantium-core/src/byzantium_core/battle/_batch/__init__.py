"""The rules a second time, compiled by numba, for `adapters.batch`. Nothing else may import it.

`_rules/` is the authority, and a test holds this kernel to it in lock-step.
"""
