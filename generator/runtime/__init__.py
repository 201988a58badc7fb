"""Packing the core and a trimmed standard library for Pyodide, precompiled so that it starts quickly."""
