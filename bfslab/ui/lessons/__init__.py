"""The Lessons page, and the editing of a visitor's own lesson."""
