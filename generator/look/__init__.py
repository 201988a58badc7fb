"""The book's art: the pack of cards, its portraits, and the emblem."""
