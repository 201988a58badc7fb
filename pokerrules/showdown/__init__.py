"""From a request to a verdict: read it, check it, make the hands, split the pots, and say why."""
