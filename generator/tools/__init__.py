"""What any part of the generator may need, with no word of poker: folders, caches, downloads and errors."""
