"""Keeps the earlier versions of every file that the studio replaces.

A save only drops the old file in the `inbox`, which costs a hard link. The `store` takes it from
there later, and holds each media file once.
"""
