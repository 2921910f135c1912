"""What BFS Lab is measured against: the plain way to do each job."""
