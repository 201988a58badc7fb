"""The machinery that turns sections and written pages into a folder of static files."""
