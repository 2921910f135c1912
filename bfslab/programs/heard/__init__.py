"""What a listening copy of a program writes, in any language."""
