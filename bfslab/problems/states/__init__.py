"""Word ladders, the lock, jugs and sliding tiles on screen."""
