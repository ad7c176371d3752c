"""Getting better: the coach's grades, the review and the drills."""
