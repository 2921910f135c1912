"""The player of `bfs-lab watch`."""
