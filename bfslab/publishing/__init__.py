"""The static site: the app's player, editor and Python, as files for any file server."""
