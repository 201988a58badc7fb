"""The whole book: every section put together, its slow parts finished, and its draft served meanwhile."""
