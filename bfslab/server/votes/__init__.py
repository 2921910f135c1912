"""The class's vote: rooms in memory, and the routes of the teacher's tab and the students' phones."""
