"""The table from one seat. Nothing here draws or names a card that its player could not have seen."""
