"""A problem's page: its menus and its player."""
