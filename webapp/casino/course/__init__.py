"""The lessons and the exam."""
