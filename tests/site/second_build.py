"""`pokerrules`, with the first result of every job and one in 25 of the rest worked out afresh, and named.

A build from an empty cache takes minutes, and one from a full cache proves nothing of the work in it.
"""

from collections import defaultdict

from generator.tools import cache

ONE_IN = 25
cached_map, remembered = cache.cached_map, cache.remembered
asked = defaultdict(set)


def is_due(job, question):
    is_new = repr(question) not in asked[job]
    due = is_new and len(asked[job]) % ONE_IN == 0
    asked[job].add(repr(question))
    if due:
        print(job)
    return due


def partly_afresh(function, calls, *rest, **named):
    calls = list(calls)
    results = zip(calls, cached_map(function, calls, *rest, **named), strict=True)
    job = f"{function.__module__}.{function.__name__}"
    return [function(*call) if is_due(job, call) else result for call, result in results]


def sometimes_afresh(key, compute):
    return compute() if is_due(key[0], key) else remembered(key, compute)


if __name__ == "__main__":
    cache.cached_map, cache.remembered = partly_afresh, sometimes_afresh  # before any module takes them by name
    from generator.cli import main

    main()
