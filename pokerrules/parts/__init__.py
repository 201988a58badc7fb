"""What a recipe is made of: steps, layouts, shares with their rankings, effects and options, each with its reader."""
