"""Every feature of the library, timed through JavaScript and through Python.

A job is a list of calls, so that both make the very same ones. replay.js and replay.py run them.
"""
