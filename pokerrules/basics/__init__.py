"""Cards, their names as people type them, small pieces of English, and the one error."""
