"""The site's sections. Any module here with a `build(site) -> Section` is one; its `CALLS` join every template."""
