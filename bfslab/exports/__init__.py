"""A run as a file: a page with the player, a picture, an animation or a table. Start at files.py."""
