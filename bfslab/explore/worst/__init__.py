"""The search for the worst input of a size: which one is asked for, its parts, and what it shows."""
