"""What both games' drawings are made of.

A drawing uses presentation attributes only and has no ids, so that any number of them can be
inlined in one page under a strict content security policy.
"""
