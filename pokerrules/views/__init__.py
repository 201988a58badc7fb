"""Every picture in the book, as escaped HTML or SVG from pure functions. Templates and the browser both call these."""
