"""The course: its lessons, and the exam."""
