"""Everything that makes files: the site, the sheets and the command line. Nothing here is public."""
