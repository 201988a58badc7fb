"""What the written pages call: checked claims, pictures, rulings and remedies."""
