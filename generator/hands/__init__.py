"""The chapter on hands: the ladder, and a page for each class and each low."""
